#include "widgets/state/preferences.h"

#include "core/base/background.h"
#include "core/base/settings.h"

namespace caudal {

Preferences& Preferences::instance() {
    static Preferences only;
    return only;
}

QVariant Preferences::value(const QString& key) const {
    const std::lock_guard lock(waitingMutex_);
    return waiting_.contains(key) ? waiting_[key] : QSettings().value(key);
}

void Preferences::save(const QString& key, const QVariant& value) {
    std::unique_lock lock(waitingMutex_);
    if (waiting_.isEmpty()) runDetached([this] { flush(); });
    waiting_[key] = value;
    lock.unlock();
    emit replaced({key});
}

void Preferences::flush() {
    const std::lock_guard writing(writingMutex_);
    std::unique_lock lock(waitingMutex_);
    while (!waiting_.isEmpty()) {
        const QString key = waiting_.firstKey();
        const QVariant value = waiting_.first();
        lock.unlock();
        saveSetting(key, value);
        lock.lock();
        if (waiting_.value(key) == value) waiting_.remove(key);
    }
}

void Preferences::restore(const QVariantMap& values) {
    for (const auto& [key, value] : values.asKeyValueRange()) save(key, value);
    emit replaced(values.keys());
    emit restored();
}

}  // namespace caudal
