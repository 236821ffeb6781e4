#include <fcntl.h>
#include <iconv.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>

#include "platform/os/os.hpp"

namespace fox::os {
namespace {

namespace fs = std::filesystem;

std::atomic<bool> has_had_interrupt = false;
std::atomic<bool> has_had_hangup = false;

// The XDG rules say to ignore a variable that is empty or relative. SDL_GetPrefPath() is not used, because it breaks
// that rule and has no folder for settings.
fs::path xdg_folder(const char* variable, const char* under_home) {
    const fs::path given = path_from_environment(variable);
    return given.is_absolute() ? given : home_folder() / under_home;
}

}  // namespace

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

FileLock& FileLock::operator=(FileLock&& other) noexcept {
    if (this == &other) return *this;
    release();
    file_to_remove_ = std::move(other.file_to_remove_);
    handle_ = std::exchange(other.handle_, -1);
    return *this;
}

void FileLock::release() noexcept {
    if (handle_ < 0) return;
    if (!file_to_remove_.empty()) unlink(file_to_remove_.c_str());
    close(std::exchange(handle_, -1));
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

std::string convert_to_utf8(std::string& bytes, const char* encoding) {
    std::string text(bytes.size() * 2, '\0');
    char* in = bytes.data();
    char* out = text.data();
    size_t in_left = bytes.size();
    size_t out_left = text.size();
    iconv_t converter = iconv_open("UTF-8", encoding);
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    bytes.erase(0, bytes.size() - in_left);
    text.resize(text.size() - out_left);
    return text;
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

void catch_interrupt() {
    static_cast<void>(std::signal(SIGINT, [](int) { has_had_interrupt = true; }));
}

bool was_interrupted() {
    return has_had_interrupt;
}

void catch_hangup() {
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    // A game that was started with nohup keeps ignoring the signal.
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN)
        static_cast<void>(std::signal(SIGHUP, [](int) { has_had_hangup = true; }));
}

bool take_hangup() {
    return has_had_hangup.exchange(false);
}

}  // namespace fox::os
