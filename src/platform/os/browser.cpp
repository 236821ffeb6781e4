#include "platform/os/browser.hpp"

#include <cstdlib>
#include <sstream>

#include "platform/os/os.hpp"

// These call a method of the page's object, which is in ports/web/site/page.js. They are in ports/web/imports.js.
extern "C" int call_page(const char* method, const char* text, int number);
// Returns null, or lines in memory that the caller must free.
extern "C" char* ask_page(const char* method, int number);

namespace fox {
namespace {

std::function<void()>& frame_function() {
    static std::function<void()> frame;
    return frame;
}

int call(const char* method, const std::string& text = "", int number = 0) {
    return call_page(method, text.c_str(), number);
}

std::optional<std::vector<std::string>> ask_for_lines(const char* method, int number = 0) {
    const std::unique_ptr<char, void (*)(void*)> text(ask_page(method, number), std::free);
    if (!text) return std::nullopt;
    std::vector<std::string> lines;
    std::istringstream stream(text.get());
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

}  // namespace

// The page calls this before each refresh of the screen, until it returns false.
extern "C" bool run_page_frame() {
    try {
        frame_function()();
        return true;
    } catch (const std::exception& problem) {
        os::show_unless_printed(problem.what());
        return false;
    }
}

bool browser::request_file(const std::string& file) {
    return call("requestFile", file) != 0;
}

void browser::report_frame(FrameState state) {
    call("reportFrame", state == FrameState::waiting   ? "waiting"
                        : state == FrameState::editing ? "editing"
                                                       : "playing");
}

void browser::run_frames(const std::function<void()>& frame) {
    frame_function() = frame;
    call("runFrames");
}

void browser::set_full_screen(bool is_on) {
    call(is_on ? "enterFullScreen" : "leaveFullScreen");
}

void browser::offer_download(const std::filesystem::path& file) {
    call("offerDownload", file.string());
}

void browser::choose_file() {
    call("chooseFile");
}

void browser::offer_link(const std::string& level_text) {
    call("offerLink", level_text);
}

// Each event is two lines: its type and its text.
std::vector<browser::PageEvent> browser::take_events() {
    using enum PageEvent::Type;
    const std::vector<std::string> lines = ask_for_lines("takeEvents").value_or(std::vector<std::string>{});
    std::vector<PageEvent> events;
    for (size_t line = 0; line + 1 < lines.size(); line += 2) {
        const std::string& type = lines[line];
        events.push_back({type == "droppedFile" ? dropped_file
                          : type == "message"   ? message
                                                : left_full_screen,
                          lines[line + 1]});
    }
    return events;
}

browser::WorkerId browser::start_trial_worker(const std::string& request) {
    return call("startTrialWorker", request);
}

std::optional<std::vector<std::string>> browser::take_lines(WorkerId worker) {
    return ask_for_lines("takeLines", worker);
}

void browser::interrupt_worker(WorkerId worker) {
    call("interruptWorker", "", worker);
}

void browser::end_worker(WorkerId worker) {
    call("endWorker", "", worker);
}

void os::show_unless_printed(const std::string& message) {
    call("showFailure", message);
}

// A page may not read the system's fonts.
std::vector<os::FontFace> os::fonts_for(const std::u32string& /*letters*/) {
    return {};
}

bool os::may_have_a_gpu() {
    return call("hasGpu") != 0;
}

void os::load_spare_libraries(const std::filesystem::path& /*folder*/) {}
void os::catch_interrupt() {}

bool os::was_interrupted() {
    return call("wasInterrupted") != 0;
}

void os::catch_hangup() {}

bool os::take_hangup() {
    return false;
}

}  // namespace fox
