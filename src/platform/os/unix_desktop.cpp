// What Linux and macOS have and a browser lacks: signals, devices and shared libraries.

#include <dlfcn.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdlib>

#include "platform/os/os.hpp"

namespace fox::os {
namespace {

std::atomic<bool> has_had_interrupt = false;
std::atomic<bool> has_had_hangup = false;

}  // namespace

// A desktop keeps what a program prints in its log.
void show_unless_printed(const std::string& /*message*/) {}

bool may_have_a_gpu() {
#ifdef __linux__
    std::error_code ignored;
    const auto devices = {"/dev/dri/renderD128", "/dev/dri/renderD129", "/dev/nvidiactl", "/dev/dxg"};
    return std::ranges::any_of(devices, [&](const char* path) { return std::filesystem::exists(path, ignored); });
#else
    return true;
#endif
}

// The system's own copies come first, because its graphics drivers were built for them. SDL then finds each by name.
void load_spare_libraries(const std::filesystem::path& folder) {
    if (std::error_code ignored; !std::filesystem::exists(folder, ignored)) return;
    for (const char* name : {"libX11.so.6", "libXext.so.6"}) {
        if (dlopen(name, RTLD_LAZY) == nullptr) dlopen((folder / name).c_str(), RTLD_LAZY);
    }
    // Without its locales, X11 can neither name a window nor read typed text.
    if (dlopen((folder / "libX11.so.6").c_str(), RTLD_LAZY | RTLD_NOLOAD) != nullptr)
        setenv("XLOCALEDIR", (folder / "locale").c_str(), 0);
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
