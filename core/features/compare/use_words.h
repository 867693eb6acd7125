#pragma once

#include "core/drive/estimate.h"
#include "core/model/needs.h"

namespace caudal {

/// "Everyday use", "Datasets and AI".
QString useName(Use use);
/// "Time to load 100 GB".
QString taskTitle(Use use, const Task& task);
/// The reference task in a sentence.
QString taskDescription(Use use, const Task& task);
/// "It loads 100 GB in about 14 s, where your drive takes 3 min."
QString taskSentence(Use use, const Task& task, Seconds time, std::optional<Seconds> currentTime);
/// "Use: Video · Minimum capacity: 2 TB · Budget: 200 €".
QString needsText(const Needs& needs);

}  // namespace caudal
