#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace caudal {

// Each returns at once, and calls back only if the user chooses something.

void chooseFolder(QWidget* parent, const QString& title, const std::function<void(const QString&)>& chosen);
void chooseFile(QWidget* parent, const QString& title, const std::function<void(const QString&)>& chosen);

/// Asks for a name, and writes `contents()` to it whole or not at all. A failure is shown to the user.
void saveAs(QWidget* parent, const QString& suggestedName, const std::function<QByteArray()>& contents,
            const std::function<void()>& saved = {});

void chooseFiles(QWidget* parent, const QString& title, const std::function<void(const QStringList&)>& chosen);

}  // namespace caudal
