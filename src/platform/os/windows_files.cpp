#include <io.h>
#include <shlobj.h>
#include <windows.h>

#include <bit>
#include <cerrno>

#include "platform/os/os.hpp"

namespace fox::os {
namespace {

namespace fs = std::filesystem;

constexpr DWORD retry_ms = 10;

fs::path known_folder(const KNOWNFOLDERID& id) {
    wchar_t* found = nullptr;
    const bool is_known = SUCCEEDED(SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &found));
    fs::path folder = is_known ? found : L".";
    CoTaskMemFree(found);
    return folder;
}

// No other process can open the file while this one has it, and the system removes it when it is closed.
HANDLE open_alone(const fs::path& file) {
    return CreateFileW(file.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, nullptr);
}

}  // namespace

File open_file(const fs::path& path, const char* mode) {
    File file(_wfopen(path.c_str(), fs::path(mode).c_str()));
    if (std::error_code ignored; !file && errno == EACCES) errno = fs::is_directory(path, ignored) ? EISDIR : EACCES;
    return file;
}

bool sync_file(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

bool may_read(const fs::path& path) {
    return _waccess(path.c_str(), R_OK) == 0;
}

bool may_write(const fs::path& path) {
    return _waccess(path.c_str(), W_OK) == 0;
}

// A file cannot be replaced while another program reads it, as a virus scanner does just after each write.
bool rename_file(const fs::path& from, const fs::path& to) {
    constexpr int most_tries = 100;
    for (int tries = 1; MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0;
         ++tries) {
        const bool is_in_use = GetLastError() == ERROR_ACCESS_DENIED || GetLastError() == ERROR_SHARING_VIOLATION;
        if (!is_in_use || tries == most_tries) {
            errno = is_in_use ? EACCES : EIO;
            return false;
        }
        Sleep(retry_ms);
    }
    return true;
}

int64_t write_stamp(const fs::path& file) {
    WIN32_FILE_ATTRIBUTE_DATA facts{};
    GetFileAttributesExW(file.c_str(), GetFileExInfoStandard, &facts);
    return int64_t{facts.ftLastWriteTime.dwHighDateTime} << 32U | facts.ftLastWriteTime.dwLowDateTime;
}

// rename_file() has already waited for the disk.
void sync_folder(const fs::path& /*folder*/) {}

FileLock FileLock::wait_for_folder(const fs::path& folder) {
    while (true) {
        if (auto lock = try_file(folder / "tumblefox.lock")) return std::move(*lock);
        Sleep(retry_ms);
    }
}

std::optional<FileLock> FileLock::try_file(const fs::path& file) {
    // Access is also denied for the moment in which the last holder's file is being removed.
    HANDLE handle = open_alone(file);
    if (handle == INVALID_HANDLE_VALUE && GetLastError() == ERROR_ACCESS_DENIED) {
        Sleep(retry_ms);
        handle = open_alone(file);
    }
    if (handle == INVALID_HANDLE_VALUE && GetLastError() == ERROR_SHARING_VIOLATION) return std::nullopt;
    return FileLock({}, reinterpret_cast<intptr_t>(handle));
}

void FileLock::release() noexcept {
    if (handle_ != -1) CloseHandle(std::bit_cast<HANDLE>(std::exchange(handle_, -1)));
}

fs::path home_folder() {
    return known_folder(FOLDERID_Profile);
}

fs::path user_data_folder() {
    const fs::path given = path_from_environment("APPDATA");
    return given.is_absolute() ? given : known_folder(FOLDERID_RoamingAppData);
}

fs::path user_config_folder() {
    return user_data_folder();
}

fs::path path_from_environment(const char* variable) {
    const wchar_t* value = _wgetenv(fs::path(variable).c_str());
    return value != nullptr ? value : L"";
}

// Between them, these fonts of Windows 10 have most scripts.
std::vector<FontFace> fonts_for(const std::u32string& /*letters*/) {
    std::vector<FontFace> faces;
    for (const char* name : {"segoeui.ttf", "YuGothM.ttc", "msyh.ttc", "msjh.ttc", "malgun.ttf", "Nirmala.ttf",
                             "Nirmala.ttc", "LeelawUI.ttf", "ebrima.ttf", "seguisym.ttf", "arial.ttf"})
        faces.push_back({(known_folder(FOLDERID_Fonts) / name).string()});
    return faces;
}

}  // namespace fox::os
