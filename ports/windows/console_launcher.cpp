// This is tumblefox.com. A console does not wait for tumblefox.exe, which is built to have no console of its own. But
// it prefers a .com of the same name, and this one runs the .exe and waits for it.

#include <windows.h>

#include <array>
#include <cstdio>
#include <cwchar>

int main() {
    static std::array<wchar_t, 32768> program{};
    const DWORD length = GetModuleFileNameW(nullptr, program.data(), program.size());
    std::wcscpy(&program.at(length - 3), L"exe");
    STARTUPINFOW start{.cb = sizeof(start),
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION game{};
    if (CreateProcessW(program.data(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start, &game) ==
        0) {
        std::fputs("tumblefox: error: tumblefox.exe must be in the same folder as tumblefox.com\n", stderr);
        return 1;
    }
    // The game gets Ctrl-C too, and may have a result to write before it ends.
    SetConsoleCtrlHandler([](DWORD /*event*/) -> BOOL { return TRUE; }, TRUE);
    WaitForSingleObject(game.hProcess, INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(game.hProcess, &status);
    return static_cast<int>(status);
}
