#pragma once

#include <QStringList>

#include "core/results/run.h"

namespace caudal {

/// The user's saved runs: one file each, so that two instances never write the same file and one damaged file
/// costs one run.
class Library {
public:
    struct Contents {
        std::vector<Run> runs;  ///< Newest first.
        QStringList problems;   ///< A message for each file that could not be read. Such a file is left alone.
    };

    /// In the user's data folder.
    Library();
    explicit Library(QString folder) : folder_(std::move(folder)) {}

    const QString& folder() const { return folder_; }
    QString pathOf(const Run& run) const;

    Contents load() const;
    /// Throws Failure.
    void save(const Run& run) const;

private:
    QString folder_;
};

/// A run that was cancelled before it showed anything is not.
bool worthKeeping(const Run& run);

}  // namespace caudal
