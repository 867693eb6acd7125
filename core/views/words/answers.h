#pragma once

#include "core/results/run.h"
#include "core/views/table.h"

namespace caudal {

/// One of the few large figures that head a result.
struct Answer {
    QString caption;
    QString value;
    QString basis;  ///< Where it comes from, and what to make of it.
    bool discredited = false;
};

/// At most four. A figure that was not measured is left out.
std::vector<Answer> answersOf(const Run& run, Bytes dataset);

/// Every step, with the parameters and the detail that the answers leave out.
Table stepsTable(const Run& run);

/// The short form of a test's warnings, to stand beside its number. `virtual` holds for the whole run and is left out.
QStringList warningTags(const TestResult& test);

/// A figure of `test`, with its basis and its warnings.
Answer answer(const Run& run, const TestResult& test, const QString& caption, const QString& value,
              const QString& detail = {});

Table answersTable(const std::vector<Answer>& answers);

}  // namespace caudal
