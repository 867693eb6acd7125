#pragma once

#include "core/base/json.h"
#include "core/import/markup.h"
#include "core/import/report_text.h"
#include "core/model/run.h"

namespace caudal {

/// A run that an importer found.
struct FoundRun {
    Run run;       ///< With no id, unless Caudal itself wrote it.
    QString host;  ///< Of a client/server report. It is for the user's eyes, and is never saved.
    int line = 0;  ///< Where a text report starts, so that a page's runs keep their order.
};

/// What an importer found. A report that cannot be read does not cost the others on its page.
struct Found {
    std::vector<FoundRun> runs;
    std::vector<ReadProblem> problems;
};

/// Reads one program's reports. Either function may be null. A ReadProblem that is thrown refuses the whole input.
struct Importer {
    /// Text that is JSON is parsed only if it holds this.
    const char* jsonMarker = nullptr;
    /// Passes over other programs' documents. `name` says where they came from.
    Found (*readJson)(std::span<const JsonDocument> documents, const QString& name) = nullptr;
    /// A regular expression, in any case, without which `readText` is not called.
    const char* textMarker = nullptr;
    /// Reads whatever text surrounds the JSON documents.
    Found (*readText)(std::span<const ReportLine> lines) = nullptr;
};

std::span<const Importer* const> allImporters();

}  // namespace caudal
