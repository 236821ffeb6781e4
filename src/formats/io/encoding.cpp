#include "formats/io/encoding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "core/utf8.hpp"

namespace fox {
namespace {

using namespace std::string_view_literals;

struct Encoding {
    std::string_view byte_order_mark;
    std::string_view name;
    size_t unit_bytes;
};

// UTF-32LE must come before UTF-16LE, because their marks begin alike. The empty mark matches any file.
constexpr std::array encodings{Encoding{"\xff\xfe\0\0"sv, "UTF-32LE", 4}, Encoding{"\0\0\xfe\xff"sv, "UTF-32BE", 4},
                               Encoding{"\xff\xfe", "UTF-16LE", 2},       Encoding{"\xfe\xff", "UTF-16BE", 2},
                               Encoding{"\xef\xbb\xbf", "UTF-8", 1},      Encoding{"", "UTF-8", 1}};

// Every system that the game runs on is little-endian.
template <class Unit>
std::basic_string<Unit> units_of(std::string bytes, bool is_big_endian) {
    if (is_big_endian) std::ranges::reverse(bytes.begin(), bytes.end() - std::ssize(bytes) % sizeof(Unit));
    std::basic_string<Unit> units(bytes.size() / sizeof(Unit), 0);
    std::memcpy(units.data(), bytes.data(), units.size() * sizeof(Unit));
    if (is_big_endian) std::ranges::reverse(units);
    return units;
}

// Converts `bytes` as far as the first that is not text, and leaves the rest in `bytes`.
std::string take_as_utf8(std::string& bytes, const Encoding& encoding) {
    std::string text;
    try {
        if (encoding.unit_bytes == 1) {
            text.assign(bytes.begin(), utf8::find_invalid(bytes.begin(), bytes.end()));
        } else if (encoding.unit_bytes == 2) {
            const auto units = units_of<char16_t>(bytes, encoding.name.ends_with("BE"));
            utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
        } else {
            const auto units = units_of<char32_t>(bytes, encoding.name.ends_with("BE"));
            utf8::utf32to8(units.begin(), units.end(), std::back_inserter(text));
        }
    } catch (const utf8::exception&) {  // NOLINT(bugprone-empty-catch): the caller reports the bytes that are left.
    }
    bytes.erase(0, encoding.unit_bytes == 1   ? text.size()
                   : encoding.unit_bytes == 2 ? 2 * utf8::utf8to16(text).size()
                                              : 4 * utf8::utf8to32(text).size());
    return text;
}

void unify_line_ends(std::string& text) {
    size_t kept = 0;
    for (size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\r' && text[i + 1] == '\n') continue;
        text[kept++] = text[i] == '\r' ? '\n' : text[i];
    }
    text.resize(kept);
}

}  // namespace

std::optional<SourceText> decode_text(std::string file, std::string bytes, Diagnostics& diagnostics) {
    const Encoding& encoding =
        *std::ranges::find_if(encodings, [&](const Encoding& one) { return bytes.starts_with(one.byte_order_mark); });
    bytes.erase(0, encoding.byte_order_mark.size());
    std::string text = take_as_utf8(bytes, encoding);
    unify_line_ends(text);
    const size_t zero = text.find('\0');
    SourceText source(std::move(file), std::move(text));
    if (zero == std::string::npos && bytes.empty()) return source;

    const auto byte = static_cast<unsigned char>(zero == std::string::npos ? bytes.front() : 0);
    source.report(diagnostics, Severity::error, zero,
                  fmt::format("the byte 0x{:02X} here is not {} text; save the file as UTF-8", byte, encoding.name));
    return std::nullopt;
}

}  // namespace fox
