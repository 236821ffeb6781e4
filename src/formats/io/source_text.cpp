#include "formats/io/source_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/utf8.hpp"

namespace fox {
namespace {

// A message shows about this much of the text on each side of a location.
constexpr size_t excerpt_bytes = 60;

}  // namespace

int SourceText::line_at(size_t offset) const {
    const std::string_view before = std::string_view(text_).substr(0, offset);
    return 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n'));
}

SourceLocation SourceText::location_at(size_t offset) const {
    const std::string_view text = text_;
    offset = std::min(offset, text.size());
    const size_t line_start = text.substr(0, offset).rfind('\n') + 1;  // npos + 1 is 0.
    const std::string_view line = text.substr(line_start, text.find('\n', offset) - line_start);
    const std::string_view before = truncate_utf8(line, offset - line_start);
    auto from = before.end();
    while (from != before.begin() && std::cmp_less(before.end() - from, excerpt_bytes)) utf8::unchecked::prior(from);
    const std::string_view lead(from, before.end());
    return {file_, line_at(offset), 1 + count_characters(before),
            std::string(lead).append(truncate_utf8(line.substr(before.size()), excerpt_bytes)),
            1 + count_characters(lead)};
}

void SourceText::report(Diagnostics& diagnostics, Severity severity, size_t offset, std::string message,
                        const PlacingNote* placing) const {
    if (diagnostics.is_full(severity)) return diagnostics.add(severity, {}, std::move(message));
    SourceLocation location = location_at(offset);
    if (placing != nullptr) location.placing = *placing;
    diagnostics.add(severity, std::move(location), std::move(message));
}

std::string in_quotes(std::string_view words) {
    if (words.size() <= excerpt_bytes) return fmt::format("\"{}\"", words);
    return fmt::format("\"{}...\"", truncate_utf8(words, excerpt_bytes));
}

}  // namespace fox
