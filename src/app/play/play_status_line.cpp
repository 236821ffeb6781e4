#include "app/play/play_status_line.hpp"

namespace fox {
namespace {

constexpr double load_message_s = 3;
constexpr double message_s = 6;
constexpr double warning_s = 9;

}  // namespace

void PlayStatusLine::post(StatusMessage message, double seconds) {
    message_ = std::move(message);
    left_s_ = seconds;
    since_change_s_ = 0;
}

void PlayStatusLine::show(std::string text) {
    if (!message_.is_error) post({std::move(text)}, message_s);
}

void PlayStatusLine::show_load_result(const Diagnostics& diagnostics, std::string if_clean) {
    std::string warning = first_message(diagnostics, Severity::warning);
    if (warning.empty()) return post({std::move(if_clean)}, load_message_s);
    post({std::move(warning)}, warning_s);
}

void PlayStatusLine::show_load_failure(const Diagnostics& diagnostics) {
    post({first_message(diagnostics, Severity::error) + "\nThe last good version is still playing.", true}, 0);
}

void PlayStatusLine::advance(double frame_s) {
    left_s_ -= frame_s;
    if (left_s_ <= 0 && !message_.is_error) message_ = {};
    since_change_s_ = message_.text.empty() || message_.is_error ? since_change_s_ + frame_s : 0;
}

}  // namespace fox
