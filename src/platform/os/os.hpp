#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>

// Everything that the game needs from the operating system and that standard C++ lacks. Porting to another system needs
// only another version of posix.cpp. Other code must turn a path into text with path::string(), which gives UTF-8, and
// never with c_str() or an implicit conversion, which give wide characters on Windows.
namespace fox::os {

struct FileCloser {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

// When one of the next four functions fails, errno says why.
File open_file(const std::filesystem::path& path, const char* mode);
// Waits until what was written to the file is on the disk.
bool sync_file(std::FILE* file);
bool may_read(const std::filesystem::path& path);
bool may_write(const std::filesystem::path& path);

// Waits until the folder's entries are on the disk, so that a rename survives a power cut. Some file systems do not
// support this.
void sync_folder(const std::filesystem::path& folder);

// A lock that other processes respect. The system releases it when its process ends, even in a crash. On a file system
// that has no locks, locking always succeeds.
class FileLock {
public:
    // Waits until no other process holds the folder's lock.
    static FileLock wait_for_folder(const std::filesystem::path& folder);
    // Creates the file, and removes it when the lock is released. Returns nothing if the lock is already held.
    static std::optional<FileLock> try_file(const std::filesystem::path& file);

    FileLock(FileLock&& other) noexcept
        : file_to_remove_(std::move(other.file_to_remove_)), handle_(std::exchange(other.handle_, -1)) {}
    FileLock& operator=(FileLock&& other) noexcept;
    ~FileLock() { release(); }

private:
    FileLock(std::filesystem::path file_to_remove, int handle)
        : file_to_remove_(std::move(file_to_remove)), handle_(handle) {}
    void release() noexcept;

    std::filesystem::path file_to_remove_;
    int handle_;
};

std::filesystem::path home_folder();
// These return the folders in which programs store a user's files. The folders may not exist yet.
std::filesystem::path user_data_folder();
std::filesystem::path user_config_folder();
// Returns the path in an environment variable, or an empty path if the variable is not set.
std::filesystem::path path_from_environment(const char* variable);

// Converts `bytes` to UTF-8 as far as the first invalid byte, and leaves the unconverted rest in `bytes`.
std::string convert_to_utf8(std::string& bytes, const char* encoding);

int process_id();
bool has_process_ended(int id);
bool is_terminal(std::FILE* stream);

// After this call, Ctrl-C only makes was_interrupted() true.
void catch_interrupt();
bool was_interrupted();
// After this call, closing the terminal only makes take_hangup() true once, and writing to a closed pipe only fails.
// Either would otherwise end the program before it had saved.
void catch_hangup();
bool take_hangup();

}  // namespace fox::os
