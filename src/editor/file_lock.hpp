#pragma once

#include <filesystem>
#include <optional>
#include <utility>

namespace fox {

// A claim that other processes can see. The system ends it when its process ends, even in a crash.
class FileLock {
public:
    // Makes the file, and removes it again when the lock ends. Returns nothing if someone else holds it. Where files
    // cannot be made or locked, everyone gets the lock.
    static std::optional<FileLock> take(const std::filesystem::path& file);

    FileLock(FileLock&& other) noexcept
        : file_(std::move(other.file_)), descriptor_(std::exchange(other.descriptor_, -1)) {}
    FileLock& operator=(FileLock&& other) noexcept;
    ~FileLock() { release(); }

private:
    FileLock(std::filesystem::path file, int descriptor) : file_(std::move(file)), descriptor_(descriptor) {}
    void release() noexcept;

    std::filesystem::path file_;
    int descriptor_;
};

}  // namespace fox
