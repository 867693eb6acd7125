#pragma once

#include "core/platform/drive_scanner.h"
#include "widgets/kit/controls.h"
#include "widgets/state/test_flow.h"

namespace caudal {

/// Where to test: a volume from the list, any folder, or a file to read. Keeps the session's request up to date.
class PlaceChooser : public QWidget {
    Q_OBJECT
public:
    enum class Offer { FoldersAndFiles, FoldersOnly };

    PlaceChooser(const DriveScanner& drives, TestFlow& test, Offer offer = Offer::FoldersAndFiles);

    void pickFolder();

signals:
    void changed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void list();
    void choose(const QString& path, bool readOnly);

    const DriveScanner& drives_;
    TestFlow& test_;
    QComboBox* places_;
};

/// The drives and the volume that a path is on, as far as the list of drives knows.
QString placeName(const Inventory& inventory, const QString& path);

}  // namespace caudal
