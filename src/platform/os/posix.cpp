// The files, folders and processes of every system but Windows. Emscripten imitates them in a browser.

#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>

#include "platform/os/os.hpp"

namespace fox::os {
namespace {

namespace fs = std::filesystem;

// The XDG rules say to ignore a variable that is empty or relative. SDL_GetPrefPath() is not used, because it breaks
// that rule and has no folder for settings.
fs::path xdg_folder(const char* variable, const char* under_home) {
    const fs::path given = path_from_environment(variable);
    return given.is_absolute() ? given : home_folder() / under_home;
}

}  // namespace

std::vector<std::string> start_program(int argc, char** argv) {
    return {argv + std::min(argc, 1), argv + argc};
}

File open_file(const fs::path& path, const char* mode) {
    return File(std::fopen(path.c_str(), mode));
}

bool sync_file(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

bool may_read(const fs::path& path) {
    return access(path.c_str(), R_OK) == 0;
}

bool may_write(const fs::path& path) {
    return access(path.c_str(), W_OK) == 0;
}

bool rename_file(const fs::path& from, const fs::path& to) {
    return std::rename(from.c_str(), to.c_str()) == 0;
}

int64_t write_stamp(const fs::path& file) {
    std::error_code ignored;
    return static_cast<int64_t>(fs::last_write_time(file, ignored).time_since_epoch().count());
}

void sync_folder(const fs::path& folder) {
    if (const File opened = open_file(folder / ".", "r")) sync_file(opened.get());
}

FileLock FileLock::wait_for_folder(const fs::path& folder) {
    const int handle = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (handle >= 0) flock(handle, LOCK_EX);
    return {{}, handle};
}

std::optional<FileLock> FileLock::try_file(const fs::path& file) {
    const int handle = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (handle < 0) return FileLock(file, -1);
    const bool is_held = flock(handle, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    // The last holder may have removed the file just after we opened it. No other process could see a lock on it then.
    struct stat status = {};
    const bool is_removed = fstat(handle, &status) == 0 && status.st_nlink == 0;
    if (!is_held && !is_removed) return FileLock(file, handle);
    close(handle);
    return std::nullopt;
}

void FileLock::release() noexcept {
    if (handle_ < 0) return;
    if (!file_to_remove_.empty()) unlink(file_to_remove_.c_str());
    close(static_cast<int>(std::exchange(handle_, -1)));
}

fs::path home_folder() {
    if (fs::path given = path_from_environment("HOME"); given.is_absolute()) return given;
    const passwd* user = getpwuid(getuid());
    return user != nullptr ? user->pw_dir : "/";
}

fs::path user_data_folder() {
    return xdg_folder("XDG_DATA_HOME", ".local/share");
}

fs::path user_config_folder() {
    return xdg_folder("XDG_CONFIG_HOME", ".config");
}

fs::path path_from_environment(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr ? value : "";
}

int process_id() {
    return getpid();
}

bool has_process_ended(int id) {
    return id > 0 && kill(id, 0) != 0 && errno == ESRCH;
}

bool is_terminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

}  // namespace fox::os
