#include "editor/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace fox {

std::optional<FileLock> FileLock::take(const std::filesystem::path& file) {
    const int descriptor = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0) return FileLock(file, -1);
    const bool is_held = flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    // Its last holder may have removed the file just after we opened it, and no one could see a lock on that.
    struct stat status = {};
    const bool is_removed = fstat(descriptor, &status) == 0 && status.st_nlink == 0;
    if (!is_held && !is_removed) return FileLock(file, descriptor);
    close(descriptor);
    return std::nullopt;
}

FileLock& FileLock::operator=(FileLock&& other) noexcept {
    if (this == &other) return *this;
    release();
    file_ = std::move(other.file_);
    descriptor_ = std::exchange(other.descriptor_, -1);
    return *this;
}

void FileLock::release() noexcept {
    if (descriptor_ < 0) return;
    unlink(file_.c_str());
    close(std::exchange(descriptor_, -1));
}

}  // namespace fox
