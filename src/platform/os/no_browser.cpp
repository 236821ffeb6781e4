#include "platform/os/browser.hpp"

namespace fox::browser {

bool request_file(const std::string& /*file*/) {
    return true;
}

void report_frame(FrameState /*state*/) {}
void run_frames(const std::function<void()>& /*frame*/) {}
void set_full_screen(bool /*is_on*/) {}
void offer_download(const std::filesystem::path& /*file*/) {}
void choose_file() {}
void offer_link(const std::string& /*level_text*/) {}

std::vector<PageEvent> take_events() {
    return {};
}

WorkerId start_trial_worker(const std::string& /*request*/) {
    return 0;
}

std::optional<std::vector<std::string>> take_lines(WorkerId /*worker*/) {
    return std::nullopt;
}

void interrupt_worker(WorkerId /*worker*/) {}
void end_worker(WorkerId /*worker*/) {}

}  // namespace fox::browser
