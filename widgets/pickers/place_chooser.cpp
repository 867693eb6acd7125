#include "widgets/pickers/place_chooser.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/presentation/drive_words.h"
#include "widgets/kit/file_dialogs.h"

namespace caudal {

QString placeName(const Inventory& inventory, const QString& path) {
    const Volume* volume = inventory.volumeOf(path);
    if (volume == nullptr) return path;
    QStringList titles;
    for (const Drive& drive : inventory.drivesOf(*volume)) titles << driveTitle(drive);
    return (titles.isEmpty() ? volumeKindText(volume->kind) : titles.join(" + ")) + " · " + path;
}

PlaceChooser::PlaceChooser(const DriveScanner& drives, TestFlow& test, Offer offer)
    : drives_(drives), test_(test), places_(makeChoice("place")) {
    places_->setAccessibleName(Text::tr("Drive"));
    places_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    places_->setPlaceholderText(Text::tr("Choose a folder to test"));
    QPushButton* folder = makeButton(Text::tr("Other folder…"), "pickFolder");
    QPushButton* file = makeButton(Text::tr("Read-only test…"), "pickFile");
    setPlainToolTip(*file, Text::tr("Caudal reads a large file of yours, and writes nothing to the drive."));
    QHBoxLayout* row = makeRow(spacing::near);
    row->addWidget(places_, 1);
    row->addWidget(folder);
    row->addWidget(file);
    setLayout(row);
    if (offer == Offer::FoldersOnly) {
        file->hide();
        // The file of a read-only test is no place to write.
        if (std::exchange(test.request.readOnly, false)) test.request.path.clear();
    }

    connect(places_, &QComboBox::activated, this, [this] {
        const QString path = places_->currentData().toString();
        if (path != test_.request.path) choose(path, false);
    });
    connect(folder, &QPushButton::clicked, this, &PlaceChooser::pickFolder);
    connect(file, &QPushButton::clicked, this, [this] {
        chooseFile(this, Text::tr("Choose a large file to read"), [this](const QString& path) { choose(path, true); });
    });
    connect(&drives, &DriveScanner::settled, this, &PlaceChooser::list);
    list();
}

// Another chooser may have changed the request meanwhile.
void PlaceChooser::showEvent(QShowEvent* /*event*/) {
    if (places_->currentData().toString() != test_.request.path) list();
}

void PlaceChooser::list() {
    TestRequest& request = test_.request;
    const Inventory& inventory = drives_.inventory();
    places_->clear();
    for (const bool ram : {false, true}) {
        for (const Volume& volume : inventory.volumes) {
            if (!volume.testable() || (volume.kind == VolumeKind::Ram) != ram) continue;
            const Access& access = *volume.access;
            const QString free =
                access.space ? " · " + Text::tr("%1 free").arg(formatSize(access.space->free)) : QString();
            places_->addItem(placeName(inventory, access.folder) + free, access.folder);
        }
    }
    if (request.path.isEmpty()) request.path = test_.rememberedPlace(inventory);
    if (request.path.isEmpty()) request.path = places_->itemData(0).toString();
    if (!request.path.isEmpty() && places_->findData(request.path) < 0)
        places_->addItem(placeName(inventory, request.path), request.path);
    places_->setCurrentIndex(places_->findData(request.path));
    emit changed();
}

void PlaceChooser::choose(const QString& path, bool readOnly) {
    test_.request.path = path;
    test_.request.readOnly = readOnly;
    test_.rememberPlace(drives_.inventory());
    list();
}

void PlaceChooser::pickFolder() {
    chooseFolder(this, Text::tr("Choose a folder to test"), [this](const QString& path) { choose(path, false); });
}

}  // namespace caudal
