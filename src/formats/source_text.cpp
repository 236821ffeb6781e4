#include "formats/source_text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fox {
namespace {

constexpr size_t excerpt_reach = 60;

bool continues_a_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

int characters_in(std::string_view text) {
    return static_cast<int>(std::ssize(text) - std::count_if(text.begin(), text.end(), continues_a_character));
}

size_t start_of_character(std::string_view text, size_t offset) {
    while (offset > 0 && offset < text.size() && continues_a_character(text[offset])) --offset;
    return offset;
}

}  // namespace

int SourceText::line_at(size_t offset) const {
    const std::string_view before = std::string_view(text_).substr(0, offset);
    return 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n'));
}

Place SourceText::place_at(size_t offset) const {
    const std::string_view text = text_;
    offset = start_of_character(text, std::min(offset, text.size()));
    const size_t line_start = text.substr(0, offset).rfind('\n') + 1;  // npos + 1 is 0.
    const size_t line_end = std::min(text.find('\n', offset), text.size());
    const size_t from = start_of_character(text, offset - std::min(offset - line_start, excerpt_reach));
    const size_t to = start_of_character(text, std::min(line_end, offset + excerpt_reach));
    return {file_, line_at(offset), 1 + characters_in(text.substr(line_start, offset - line_start)),
            std::string(text.substr(from, to - from)), 1 + characters_in(text.substr(from, offset - from))};
}

void SourceText::report(Diagnostics& diagnostics, Severity severity, size_t offset, std::string message) const {
    diagnostics.add(severity, diagnostics.full(severity) ? Place{} : place_at(offset), std::move(message));
}

std::string_view cut_to(std::string_view words, size_t most_bytes) {
    return words.substr(0, start_of_character(words, most_bytes));
}

std::string in_quotes(std::string_view words) {
    if (words.size() <= excerpt_reach) return fmt::format("\"{}\"", words);
    return fmt::format("\"{}...\"", cut_to(words, excerpt_reach));
}

}  // namespace fox
