#pragma once

#include <QObject>
#include <deque>
#include <functional>

#include "core/results/library.h"

namespace caudal {

/// The library as the window sees it. Changes show at once; the files follow in the background, one at a time and in
/// order.
class RunStore : public QObject {
    Q_OBJECT
public:
    explicit RunStore(Library library);

    /// Newest first.
    const std::vector<Run>& all() const { return contents_->runs; }
    const QStringList& problems() const { return contents_->problems; }
    bool loaded() const { return loaded_; }
    bool busy() const { return !chores_.empty(); }
    const QString& folder() const { return library_.folder(); }

    /// Adds the run, or replaces the one with its id.
    void save(const Run& run);

signals:
    void changed();
    void failed(const QString& message);
    void becameIdle();

private:
    /// Runs on a worker thread, and returns what is then to be done on this one.
    using Chore = std::function<std::function<void()>()>;

    void reload();
    void write(const std::function<void(const Library&)>& change);
    void enqueue(Chore chore);
    void startNext();

    Library library_;
    std::shared_ptr<Library::Contents> contents_ = std::make_shared<Library::Contents>();
    bool loaded_ = false;
    std::deque<Chore> chores_;
};

}  // namespace caudal
