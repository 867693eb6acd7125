#pragma once

#include <QObject>
#include <QVariant>

#include <mutex>

namespace caudal {

/// The settings as the window sees them. A change shows at once, and is written in the background.
class Preferences : public QObject {
    Q_OBJECT

public:
    static Preferences& instance();

    QVariant value(const QString& key) const;
    /// A null value removes the setting.
    void save(const QString& key, const QVariant& value);
    /// Writes what is still waiting, on this thread.
    void flush();
    /// Takes the preferences of a backup.
    void restore(const QVariantMap& values);

signals:
    /// Something that a page may show has changed.
    void changed();
    /// These have new values, which every Remembered of the same key then takes.
    void replaced(const QStringList& keys);
    /// Follows replaced(), once every Remembered has its new value.
    void restored();

private:
    mutable std::mutex waitingMutex_;
    std::mutex writingMutex_;
    QVariantMap waiting_;
};

}  // namespace caudal
