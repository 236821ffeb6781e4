#include "tiled/json_text.hpp"

#include <fmt/format.h>

#include "formats/document.hpp"
#include "tiled/platform_lines.hpp"

namespace fox::tiled {

std::string json_text(std::string_view words) {
    constexpr size_t longest_bytes = 1000;
    size_t length = std::min(words.size(), longest_bytes);
    while (length > 0 && length < words.size() && (static_cast<unsigned char>(words[length]) & 0xc0U) == 0x80U)
        --length;
    std::string text = "\"";
    for (const char letter : words.substr(0, length)) {
        if (letter == '"' || letter == '\\') text += '\\';
        text += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
    text += '"';
    // A file's name, or a character that XML gives by its number, need not be valid UTF-8.
    Diagnostics ignored;
    if (!Document::parse({"", text}, ignored)) {
        std::ranges::replace_if(
            text, [](unsigned char byte) { return byte >= 0x80; }, '?');
    }
    return text;
}

std::string json_point(Vec2 point) {
    const Vec2 rounded = on_millimetres(point);
    return fmt::format("[{}, {}]", rounded.x, rounded.y);
}

std::string json_points(const Polyline& points) {
    std::vector<std::string> written;
    for (const Vec2 point : points) written.push_back(json_point(point));
    return fmt::format("[{}]", fmt::join(written, ", "));
}

}  // namespace fox::tiled
