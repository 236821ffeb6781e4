#include "app/notice_board.hpp"

namespace fox {
namespace {

constexpr double word_s = 3;
constexpr double sentence_s = 6;
constexpr double warning_s = 9;

}  // namespace

void NoticeBoard::post(Notice notice, double seconds) {
    notice_ = std::move(notice);
    left_s_ = seconds;
    since_change_s_ = 0;
}

void NoticeBoard::tell(std::string text) {
    if (!notice_.is_error) post({std::move(text)}, sentence_s);
}

void NoticeBoard::tell_of_reading(const Diagnostics& diagnostics, std::string if_clean) {
    std::string warning = first_of(diagnostics, Severity::warning);
    if (warning.empty()) return post({std::move(if_clean)}, word_s);
    post({std::move(warning)}, warning_s);
}

void NoticeBoard::tell_of_failure(const Diagnostics& diagnostics) {
    post({first_of(diagnostics, Severity::error) + "\nThe last good version is still playing.", true}, 0);
}

void NoticeBoard::advance(double frame_s) {
    left_s_ -= frame_s;
    if (left_s_ <= 0 && !notice_.is_error) notice_ = {};
    since_change_s_ = notice_.text.empty() || notice_.is_error ? since_change_s_ + frame_s : 0;
}

}  // namespace fox
