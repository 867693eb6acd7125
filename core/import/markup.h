#pragma once

#include <QString>

#include "core/base/json.h"

namespace caudal {

/// The text with plain line ends, and without the "> " that forums and mail quote with.
QString unquoted(QString text);

/// The text as a reader would see it: without HTML, BBCode, Markdown's emphasis and escapes, or a terminal's colours.
QString withoutMarkup(const QString& text);

struct JsonDocument {
    JsonValue value;
    QString source;
};

/// Takes the JSON documents out of `text`, and leaves the rest on the lines where it was. Throws ReadProblem.
std::vector<JsonDocument> takeJsonDocuments(QString& text);

/// Whether a web page or a word processor has changed the JSON in the text. Other JSON must be left as it is, because
/// its strings may hold what looks like markup.
bool holdsMarkedUpJson(const QString& text);

}  // namespace caudal
