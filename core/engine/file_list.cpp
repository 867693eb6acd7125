#include "core/engine/file_list.h"

#include <algorithm>
#include <array>
#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <system_error>

namespace caudal {
namespace {

constexpr int asItIs = AT_SYMLINK_NOFOLLOW | AT_NO_AUTOMOUNT;

FileDescriptor openQuietly(int folder, const char* path, int flags) {
    // Without O_NONBLOCK, a file that became a pipe since it was listed would hang the open.
    FileDescriptor fd{openat(folder, path, flags | O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY)};
    // Only its owner may keep a file's access time as it was.
    if (fd && fcntl(fd.get(), F_SETFL, O_NOATIME) != 0) fcntl(fd.get(), F_SETFL, 0);
    return fd;
}

}  // namespace

bool isFault(int error) {
    // ext4 and XFS report damage as EUCLEAN and EBADMSG.
    constexpr std::array faults{EIO,       EREMOTEIO, EUCLEAN,   EBADMSG, ENODEV, ENXIO,  ENOMEDIUM, ENOTCONN,
                                ESHUTDOWN, EHOSTDOWN, ETIMEDOUT, ENOMEM,  EMFILE, ENFILE, ECANCELED};
    return std::ranges::find(faults, error) != faults.end();
}

void FileList::countUnreadable(int error) {
    if (isFault(error)) throw std::system_error(error, std::generic_category());
    ++unreadable_;
}

FileList::FileList(const std::filesystem::path& root, PassControl& control)
    : control_(control), root_(::open(root.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    checkCall(static_cast<bool>(root_));
    for (std::size_t folder = 0; folder < folders_.size() && !control_.cancel; ++folder) list(folder);
}

void FileList::list(std::size_t folder) {
    const FileDescriptor fd = openQuietly(root_.get(), folders_[folder].c_str(), O_DIRECTORY);
    const std::unique_ptr<DIR, int (*)(DIR*)> entries(fd ? fdopendir(dup(fd.get())) : nullptr, closedir);
    if (!entries) return countUnreadable(errno);
    const auto next = [&] {
        errno = 0;
        const dirent* entry = readdir(entries.get());
        if (entry == nullptr && errno != 0) countUnreadable(errno);
        return entry;
    };
    const auto first = std::ssize(files_);
    for (const dirent* entry = next(); entry != nullptr && !control_.cancel; entry = next()) {
        ++control_.otherWork;
        const std::string_view name = entry->d_name;
        if (name == "." || name == "..") continue;
        struct statx info {};
        info.stx_mode = DTTOIF(entry->d_type);
        if ((entry->d_type == DT_UNKNOWN || entry->d_type == DT_DIR) &&
            statx(fd.get(), entry->d_name, asItIs, STATX_TYPE, &info) != 0) {
            countUnreadable(errno);
        } else if (S_ISREG(info.stx_mode)) {
            files_.push_back({entry->d_ino, names_.size(), static_cast<std::uint32_t>(folder)});
            names_.append(name).push_back('\0');
        } else if (S_ISDIR(info.stx_mode) && (info.stx_attributes & STATX_ATTR_MOUNT_ROOT) == 0) {
            folders_.push_back(folders_[folder] + '/' + entry->d_name);
        } else {
            ++skipped_;
        }
    }
    std::ranges::sort(files_.begin() + first, files_.end(), {}, &File::inode);
}

void FileList::measure(std::span<File> files) {
    for (File& file : files) {
        if (control_.cancel) return;
        ++control_.otherWork;
        struct statx info {};
        if (statx(root_.get(), pathOf(file).c_str(), asItIs, STATX_TYPE | STATX_SIZE | STATX_NLINK, &info) != 0) {
            countUnreadable(errno);
        } else if (!S_ISREG(info.stx_mode) || (info.stx_nlink > 1 && !linked_.insert(file.inode).second)) {
            ++skipped_;
        } else {
            file.size = Bytes{static_cast<std::int64_t>(info.stx_size)};
        }
    }
}

void FileList::evict(std::span<const File> files) const {
    // Pages that have yet to be written cannot be dropped.
    control_.finishingWrites = true;
    syncfs(root_.get());
    control_.finishingWrites = false;
    for (const File& file : files) {
        if (control_.cancel) return;
        ++control_.otherWork;
        if (file.size <= 0_B) continue;
        if (const FileDescriptor fd = open(file)) posix_fadvise(fd.get(), 0, 0, POSIX_FADV_DONTNEED);
    }
}

FileDescriptor FileList::open(const File& file) const { return openQuietly(root_.get(), pathOf(file).c_str(), 0); }

}  // namespace caudal
