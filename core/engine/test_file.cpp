#include "core/engine/test_file.h"

#include <array>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <limits>
#include <linux/fiemap.h>
#include <linux/fs.h>
#include <linux/magic.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/statfs.h>

namespace caudal {
namespace {

constexpr std::uint32_t zfsMagic = 0x2fc12fc1;

FileDescriptor createNameless(const std::filesystem::path& folder) {
    if (FileDescriptor fd{open(folder.c_str(), O_TMPFILE | O_EXCL | O_RDWR | O_CLOEXEC, 0600)}) return fd;
    checkCall(errno == EOPNOTSUPP || errno == EISDIR);

    // FAT, exFAT, NTFS and network file systems lack O_TMPFILE.
    std::string name = folder / ".caudal-XXXXXX";
    FileDescriptor fd{mkostemp(name.data(), O_CLOEXEC)};
    checkCall(fd && unlink(name.c_str()) == 0);
    return fd;
}

// On btrfs this avoids compression and checksums, which go through the page cache. It works only on an empty file.
void disableCopyOnWrite(int fd) {
    int flags = 0;
    if (ioctl(fd, FS_IOC_GETFLAGS, &flags) != 0) return;
    // btrfs refuses FS_NOCOW_FL while the file still has a compression flag, which it inherits from its folder.
    flags &= ~(FS_COMPR_FL | FS_NOCOMP_FL);
    ioctl(fd, FS_IOC_SETFLAGS, &flags);
    flags |= FS_NOCOW_FL;
    ioctl(fd, FS_IOC_SETFLAGS, &flags);
}

}  // namespace

TestFile TestFile::createScratch(const std::filesystem::path& folder) {
    TestFile file(createNameless(folder));
    if (file.fileSystem_ == BTRFS_SUPER_MAGIC) disableCopyOnWrite(file.fd());
    return file;
}

TestFile TestFile::openReadOnly(const std::filesystem::path& file) {
    FileDescriptor fd{open(file.c_str(), O_RDONLY | O_CLOEXEC)};
    checkCall(static_cast<bool>(fd));
    // Even the access time stays as it was, where the user owns the file.
    fcntl(fd.get(), F_SETFL, O_NOATIME);
    return TestFile(std::move(fd));
}

TestFile::TestFile(FileDescriptor fd) : fd_(std::move(fd)) {
    struct statfs volume {};
    checkCall(fstatfs(fd_.get(), &volume) == 0);
    fileSystem_ = static_cast<std::uint32_t>(volume.f_type);

    struct statx info {};
    const bool stated =
        statx(fd_.get(), "", AT_EMPTY_PATH, STATX_DIOALIGN, &info) == 0 && (info.stx_mask & STATX_DIOALIGN) != 0;
    // An alignment of zero means that the flag would be accepted and ignored, as on ext4 with data=journal.
    traits_.direct = !(stated && info.stx_dio_offset_align == 0) &&
                     fcntl(fd_.get(), F_SETFL, fcntl(fd_.get(), F_GETFL) | O_DIRECT) == 0;
    if (stated && traits_.direct) traits_.alignment = Bytes{info.stx_dio_offset_align};
    // btrfs states none, and sends smaller requests through the page cache without a word.
    if (fileSystem_ == BTRFS_SUPER_MAGIC) traits_.alignment = Bytes{volume.f_bsize};
    // Read-ahead would turn a small read into a large one.
    if (!traits_.direct) posix_fadvise(fd_.get(), 0, 0, POSIX_FADV_RANDOM);

    traits_.cachesWrites = !traits_.direct || fileSystem_ == FUSE_SUPER_MAGIC || fileSystem_ == zfsMagic;
    traits_.growsInOrder = fileSystem_ == MSDOS_SUPER_MAGIC || fileSystem_ == EXFAT_SUPER_MAGIC;
}

Bytes TestFile::size() const {
    struct stat info {};
    checkCall(fstat(fd(), &info) == 0);
    return Bytes{info.st_size};
}

Bytes TestFile::sizeLimit() const {
    return fileSystem_ == MSDOS_SUPER_MAGIC ? 4_GiB - 1_MiB : Bytes{std::numeric_limits<std::int64_t>::max()};
}

Bytes TestFile::volumeUsed() const {
    struct statfs volume {};
    checkCall(fstatfs(fd(), &volume) == 0);
    return Bytes{volume.f_frsize} * static_cast<std::int64_t>(volume.f_blocks - volume.f_bfree);
}

std::optional<Bytes> TestFile::addressOf(Bytes offset) const {
    // btrfs, for one, answers with addresses of its own.
    if (fileSystem_ != EXT4_SUPER_MAGIC && fileSystem_ != XFS_SUPER_MAGIC) return std::nullopt;
    alignas(fiemap) std::array<std::byte, sizeof(fiemap) + sizeof(fiemap_extent)> message{};
    auto* query = reinterpret_cast<fiemap*>(message.data());
    query->fm_start = static_cast<__u64>(offset.count);
    query->fm_length = query->fm_extent_count = 1;
    if (ioctl(fd(), FS_IOC_FIEMAP, message.data()) != 0) return std::nullopt;
    fiemap_extent extent{};
    std::memcpy(&extent, message.data() + sizeof(fiemap), sizeof extent);
    if (extent.fe_length == 0 || (extent.fe_flags & FIEMAP_EXTENT_UNKNOWN) != 0) return std::nullopt;
    return offset + Bytes{static_cast<std::int64_t>(extent.fe_physical - extent.fe_logical)};
}

void TestFile::reserve(Bytes size) {
    // Elsewhere preallocation is missing, or writes zeros (FAT, exFAT, many FUSE drivers), or takes RAM (tmpfs).
    const bool free = fileSystem_ == EXT4_SUPER_MAGIC || fileSystem_ == XFS_SUPER_MAGIC ||
                      fileSystem_ == BTRFS_SUPER_MAGIC || fileSystem_ == F2FS_SUPER_MAGIC ||
                      fileSystem_ == OVERLAYFS_SUPER_MAGIC;
    if (free) checkCall(TEMP_FAILURE_RETRY(fallocate(fd(), 0, 0, size.count)) == 0 || errno == EOPNOTSUPP);
}

void TestFile::flush() { checkCall(fdatasync(fd()) == 0); }

void TestFile::evict() { posix_fadvise(fd(), 0, 0, POSIX_FADV_DONTNEED); }

}  // namespace caudal
