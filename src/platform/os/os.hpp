#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

// Everything that the game needs from the operating system and that standard C++ lacks. Each system has its own version
// of these functions. Other code must turn a path into text with path::string(), which gives UTF-8, and never with
// c_str() or an implicit conversion, which give wide characters on Windows.
namespace fox::os {

// Call this first. It readies the standard streams, and returns the arguments after the program's name, in UTF-8.
std::vector<std::string> start_program(int argc, char** argv);
// Shows why the game could not start, if what is printed would not be seen.
void show_unless_printed(const std::string& message);

struct FileCloser {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

// When one of the next five functions fails, errno says why.
File open_file(const std::filesystem::path& path, const char* mode);
// Waits until what was written to the file is on the disk.
bool sync_file(std::FILE* file);
bool may_read(const std::filesystem::path& path);
bool may_write(const std::filesystem::path& path);
// Renames the file in one step, replacing any that has the new name.
bool rename_file(const std::filesystem::path& from, const std::filesystem::path& to);
// Returns a number that changes whenever the file is written. MinGW's last_write_time() knows only whole seconds.
int64_t write_stamp(const std::filesystem::path& file);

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
    FileLock& operator=(FileLock&& other) noexcept {
        if (this == &other) return *this;
        release();
        file_to_remove_ = std::move(other.file_to_remove_);
        handle_ = std::exchange(other.handle_, -1);
        return *this;
    }
    ~FileLock() { release(); }

private:
    FileLock(std::filesystem::path file_to_remove, intptr_t handle)
        : file_to_remove_(std::move(file_to_remove)), handle_(handle) {}
    void release() noexcept;

    std::filesystem::path file_to_remove_;
    intptr_t handle_;
};

std::filesystem::path home_folder();
// These return the folders in which programs store a user's files. The folders may not exist yet.
std::filesystem::path user_data_folder();
std::filesystem::path user_config_folder();
// Returns the path in an environment variable, or an empty path if the variable is not set.
std::filesystem::path path_from_environment(const char* variable);

// One typeface in a font file.
struct FontFace {
    std::string file;
    int index = 0;

    friend auto operator<=>(const FontFace&, const FontFace&) = default;
};
// Returns the system's fonts that are worth trying for these letters, the likeliest first.
std::vector<FontFace> fonts_for(const std::u32string& letters);

// Returns false if there is certainly no GPU. It is cheap, unlike opening OpenGL to ask.
bool may_have_a_gpu();
// Call this before opening a window. A download that brings its own copies of the desktop's libraries loads those of
// them that the system lacks.
void load_spare_libraries(const std::filesystem::path& folder);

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
