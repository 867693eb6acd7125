#pragma once

#include "core/results/run.h"

namespace caudal {

struct Finding {
    enum class Weight { Problem, Caution, Note };

    Weight weight = Weight::Note;
    QString title;
    QString text;
};

/// What a run shows and why it might mislead, in words; the weightiest first.
std::vector<Finding> findingsOf(const Run& run);

/// "… is where the best were in 2016", for a drive that reads at `read`.
QString placeInHistory(const QString& drive, Rate read);

/// The conclusion of a long write, in one sentence.
QString sustainedVerdict(const TestResult& test);

}  // namespace caudal
