#include "formats/io/encoding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "platform/os/os.hpp"

namespace fox {
namespace {

using namespace std::string_view_literals;

struct Encoding {
    std::string_view byte_order_mark;
    const char* name;
};

// UTF-32LE must come before UTF-16LE, because their marks begin alike. The empty mark matches any file.
constexpr std::array encodings{Encoding{"\xff\xfe\0\0"sv, "UTF-32LE"}, Encoding{"\0\0\xfe\xff"sv, "UTF-32BE"},
                               Encoding{"\xff\xfe", "UTF-16LE"},       Encoding{"\xfe\xff", "UTF-16BE"},
                               Encoding{"\xef\xbb\xbf", "UTF-8"},      Encoding{"", "UTF-8"}};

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
    std::string text = os::convert_to_utf8(bytes, encoding.name);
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
