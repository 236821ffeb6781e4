#include "formats/encoding.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <array>

namespace fox {
namespace {

using namespace std::string_view_literals;

struct Encoding {
    std::string_view mark;
    const char* name;
};

// The mark of UTF-32LE begins with that of UTF-16LE, so it must come first. The empty mark matches any file.
constexpr std::array encodings{Encoding{"\xff\xfe\0\0"sv, "UTF-32LE"}, Encoding{"\0\0\xfe\xff"sv, "UTF-32BE"},
                               Encoding{"\xff\xfe", "UTF-16LE"},       Encoding{"\xfe\xff", "UTF-16BE"},
                               Encoding{"\xef\xbb\xbf", "UTF-8"},      Encoding{"", "UTF-8"}};

// Returns the UTF-8 up to the first invalid byte, and leaves in `bytes` what it did not convert.
std::string convert_to_utf8(std::string& bytes, const char* encoding) {
    std::string text(bytes.size() * 2, '\0');
    char* in = bytes.data();
    char* out = text.data();
    size_t in_left = bytes.size();
    size_t out_left = text.size();
    iconv_t converter = iconv_open("UTF-8", encoding);
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    bytes.erase(0, bytes.size() - in_left);
    text.resize(text.size() - out_left);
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
        *std::ranges::find_if(encodings, [&](const Encoding& one) { return bytes.starts_with(one.mark); });
    bytes.erase(0, encoding.mark.size());
    std::string text = convert_to_utf8(bytes, encoding.name);
    unify_line_ends(text);
    const size_t zero = text.find('\0');
    SourceText source(std::move(file), std::move(text));
    if (zero == std::string::npos && bytes.empty()) return source;

    const auto byte = static_cast<unsigned char>(zero == std::string::npos ? bytes.front() : 0);
    source.report(diagnostics, Severity::error, zero,
                  fmt::format("the byte 0x{:02X} here is not {} text; save the file as UTF-8", byte, encoding.name));
    return std::nullopt;
}

std::optional<std::string> to_utf8(std::string bytes) {
    Diagnostics ignored;
    const auto source = decode_text("", std::move(bytes), ignored);
    return source ? std::optional(source->text()) : std::nullopt;
}

}  // namespace fox
