#include "core/base/zip.h"

#include <QDateTime>
#include <QSaveFile>
#include <QtEndian>

#include <archive.h>
#include <archive_entry.h>
#include <array>
#include <bit>
#include <fcntl.h>
#include <memory>
#include <zlib.h>

#include "core/base/file_descriptor.h"
#include "core/base/files.h"
#include "core/base/format.h"
#include "core/base/paths.h"
#include "core/base/text.h"

namespace caudal {

void writeZip(const QString& path, const std::function<void(const ZipEntryHandler&)>& fill) {
    checkWritable(path);
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)) throw cannotWrite(path, errno);
    const std::unique_ptr<archive, decltype(&archive_write_free)> zip(archive_write_new(), archive_write_free);
    const auto check = [&](la_ssize_t status) {
        if (status < 0 && status != ARCHIVE_WARN) throw cannotWrite(path, archive_errno(zip.get()));
    };
    check(archive_write_set_format_zip(zip.get()));
    check(archive_write_open_fd(zip.get(), file.handle()));
    fill([&](const QString& name, const QByteArray& contents) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), name.toUtf8().constData());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_mtime(entry.get(), QDateTime::currentSecsSinceEpoch(), 0);
        archive_entry_set_size(entry.get(), contents.size());
        check(archive_write_header(zip.get(), entry.get()));
        check(archive_write_data(zip.get(), contents.constData(), static_cast<std::size_t>(contents.size())));
    });
    check(archive_write_close(zip.get()));
    if (!file.commit()) throw cannotWrite(path, errno);
}

QByteArray storedZip(const std::vector<std::pair<QByteArray, QByteArray>>& namesAndContents) {
    const auto field = [](auto value, qsizetype bytes) {
        const quint64 little = qToLittleEndian(static_cast<quint64>(value));
        return QByteArray(std::bit_cast<std::array<char, sizeof little>>(little).data(), bytes);
    };
    constexpr int firstOfJanuary1980 = 0x21;
    QByteArray entries;
    QByteArray directory;
    for (const auto& [name, contents] : namesAndContents) {
        const uLong checksum =
            crc32_z(0, std::bit_cast<const Bytef*>(contents.data()), static_cast<z_size_t>(contents.size()));
        const QByteArray header = field(10, 2) + field(0, 6) + field(firstOfJanuary1980, 2) + field(checksum, 4) +
                                  field(contents.size(), 4).repeated(2) + field(name.size(), 2) + field(0, 2);
        directory += "PK\1\2" + field(10, 2) + header + QByteArray(10, 0) + field(entries.size(), 4) + name;
        entries += "PK\3\4" + header + name + contents;
    }
    return entries + directory + "PK\5\6" + field(0, 4) + field(namesAndContents.size(), 2).repeated(2) +
           field(directory.size(), 4) + field(entries.size(), 4) + field(0, 2);
}

void readZip(const QString& path, const ZipLimits& limits, const ZipEntryHandler& take) {
    const FileDescriptor fd{open(nativePath(path).c_str(), O_RDONLY | O_CLOEXEC)};
    if (!fd) throw cannotRead(path, errno);
    const std::unique_ptr<archive, decltype(&archive_read_free)> zip(archive_read_new(), archive_read_free);
    const auto damagedZip = [&path] {
        return Failure(ErrorCode::Damaged,
                       Text::tr("%1 is not a ZIP archive, or is damaged. Get another copy of it.").arg(path));
    };
    QByteArray block((64_KiB).count, Qt::Uninitialized);
    const auto blockSize = static_cast<std::size_t>(block.size());
    // The list of files is at the end, so an archive that was cut short is refused before anything is taken from it.
    archive_read_support_format_zip_seekable(zip.get());
    if (archive_read_open_fd(zip.get(), fd.get(), blockSize) != ARCHIVE_OK) throw damagedZip();

    Bytes total;
    for (int count = 1;; ++count) {
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(zip.get(), &entry);
        if (status == ARCHIVE_EOF) return;
        if (status < ARCHIVE_WARN) throw damagedZip();
        QByteArray contents;
        for (la_ssize_t size = 1; size > 0;) {
            size = archive_read_data(zip.get(), block.data(), blockSize);
            if (size < 0) throw damagedZip();
            contents.append(block.constData(), size);
            total += Bytes{size};
            if (Bytes{contents.size()} > limits.entry || total > limits.total || count > limits.entries)
                throw Failure(
                    ErrorCode::TooLarge,
                    Text::tr("%1 is too large. It may hold up to %2 files of %3 each, and %4 in all.")
                        .arg(path, formatCount(limits.entries), formatSize(limits.entry), formatSize(limits.total)));
        }
        if (archive_entry_filetype(entry) == AE_IFREG) take(QString::fromUtf8(archive_entry_pathname(entry)), contents);
    }
}

}  // namespace caudal
