#include <fcntl.h>
#include <io.h>
#include <windows.h>
// This needs the header before it.
#include <shellapi.h>

#include <atomic>
#include <bit>

#include "platform/os/os.hpp"

namespace fox::os {
namespace {

std::atomic<bool> has_had_interrupt = false;
std::atomic<bool> has_had_hangup = false;
bool are_errors_seen = true;

HANDLE handle_of(std::FILE* stream) {
    return std::bit_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

// A program with no console of its own starts with its streams closed, unless they were sent to a file or a pipe.
// Returns whether the stream leads anywhere.
bool connect_stream(std::FILE* stream, bool has_a_console) {
    const bool is_redirected = _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) >= 0 &&
                               GetFileType(handle_of(stream)) != FILE_TYPE_UNKNOWN;
    if (!is_redirected) static_cast<void>(std::freopen(has_a_console ? "CONOUT$" : "NUL", "w+", stream));
    HANDLE handle = handle_of(stream);
    if (DWORD mode = 0; GetConsoleMode(handle, &mode) != 0) {
        SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    } else {
        _setmode(_fileno(stream), _O_BINARY);  // Scripts get the same bytes as on any other system.
    }
    return is_redirected || has_a_console;
}

}  // namespace

// The game is built to open no console. If it was started from one, it prints there.
std::vector<std::string> start_program(int /*argc*/, char** /*argv*/) {
    const bool has_a_console = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    if (has_a_console) {
        static const UINT users_code_page = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
        static_cast<void>(std::atexit([] {
            std::fflush(nullptr);
            SetConsoleOutputCP(users_code_page);
        }));
    }
    connect_stream(stdout, has_a_console);
    are_errors_seen = connect_stream(stderr, has_a_console);

    int count = 0;
    const std::unique_ptr<wchar_t*, void* (*)(void*)> wide(CommandLineToArgvW(GetCommandLineW(), &count), LocalFree);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) arguments.push_back(std::filesystem::path(wide.get()[index]).string());
    return arguments;
}

void show_unless_printed(const std::string& message) {
    if (are_errors_seen) return;
    std::wstring wide(message.size() + 1, L'\0');
    MultiByteToWideChar(CP_UTF8, 0, message.c_str(), -1, wide.data(), static_cast<int>(wide.size()));
    MessageBoxW(nullptr, wide.c_str(), L"Tumblefox", MB_ICONERROR);
}

bool may_have_a_gpu() {
    return true;
}

void load_spare_libraries(const std::filesystem::path& /*folder*/) {}

int process_id() {
    return static_cast<int>(GetCurrentProcessId());
}

bool has_process_ended(int id) {
    if (id <= 0) return false;
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, id);
    if (process == nullptr) return GetLastError() == ERROR_INVALID_PARAMETER;
    const bool has_ended = WaitForSingleObject(process, 0) == WAIT_OBJECT_0;
    CloseHandle(process);
    return has_ended;
}

bool is_terminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != 0;
}

void catch_interrupt() {
    SetConsoleCtrlHandler([](DWORD event) -> BOOL { return event == CTRL_C_EVENT && (has_had_interrupt = true); },
                          TRUE);
}

bool was_interrupted() {
    return has_had_interrupt;
}

// Windows ends the program as soon as this handler returns, so it waits while the game saves and quits.
void catch_hangup() {
    const auto ask_to_close = [](DWORD /*event*/) -> BOOL {
        has_had_hangup = true;
        Sleep(4000);
        return TRUE;
    };
    SetConsoleCtrlHandler(ask_to_close, TRUE);
}

bool take_hangup() {
    return has_had_hangup.exchange(false);
}

}  // namespace fox::os
