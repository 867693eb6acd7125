#include "widgets/run_store.h"

#include "core/base/background.h"
#include "core/base/failure.h"

namespace caudal {

RunStore::RunStore(Library library) : library_(std::move(library)) { reload(); }

void RunStore::save(const Run& run) {
    std::vector<Run>& runs = contents_->runs;
    const Run kept = run;
    std::erase_if(runs, [&kept](const Run& other) { return other.id == kept.id; });
    runs.insert(std::ranges::lower_bound(runs, kept.date, std::greater{}, &Run::date), kept);
    write([kept](const Library& library) { library.save(kept); });
    emit changed();
}

void RunStore::reload() {
    enqueue([this, library = library_] {
        return [this, read = std::make_shared<Library::Contents>(library.load())] {
            // A change made meanwhile is missing from what was read.
            if (chores_.size() > 1) return reload();
            contents_ = read;
            loaded_ = true;
            emit changed();
        };
    });
}

void RunStore::write(const std::function<void(const Library&)>& change) {
    enqueue([this, change, library = library_]() -> std::function<void()> {
        try {
            change(library);
            return [] {};
        } catch (const Failure& failure) {
            return [this, failure] { emit failed(failure.message()); };
        }
    });
}

void RunStore::enqueue(Chore chore) {
    chores_.push_back(std::move(chore));
    if (chores_.size() == 1) startNext();
}

void RunStore::startNext() {
    inBackground(this, chores_.front(), [this](const std::function<void()>& finish) {
        finish();
        chores_.pop_front();
        if (busy()) return startNext();
        emit becameIdle();
    });
}

}  // namespace caudal
