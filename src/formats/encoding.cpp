#include "formats/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <bit>
#include <cstdint>

namespace fox {
namespace {

std::optional<std::string> convert(std::string bytes, const char* encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (std::bit_cast<intptr_t>(converter) == -1) return std::nullopt;
    std::string text(bytes.size() * 3, '\0');
    char* in = bytes.data();
    char* out = text.data();
    size_t in_left = bytes.size();
    size_t out_left = text.size();
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    if (in_left > 0) return std::nullopt;
    text.resize(text.size() - out_left);
    return text;
}

// Our files begin with an ASCII character, so without a mark a zero byte gives UTF-16 away.
std::optional<std::string> decode(std::string bytes) {
    const bool has_two = bytes.size() >= 2;
    if (bytes.starts_with("\xff\xfe") || (has_two && bytes[1] == '\0')) return convert(std::move(bytes), "UTF-16LE");
    if (bytes.starts_with("\xfe\xff") || (has_two && bytes[0] == '\0')) return convert(std::move(bytes), "UTF-16BE");
    if (std::all_of(bytes.begin(), bytes.end(), [](unsigned char byte) { return byte < 0x80; })) return bytes;
    if (auto text = convert(bytes, "UTF-8")) return text;
    return convert(std::move(bytes), "WINDOWS-1252");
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

std::optional<std::string> to_utf8(std::string bytes) {
    auto text = decode(std::move(bytes));
    if (!text || text->find('\0') != std::string::npos) return std::nullopt;
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    if (text->starts_with(byte_order_mark)) text->erase(0, byte_order_mark.size());
    unify_line_ends(*text);
    return text;
}

}  // namespace fox
