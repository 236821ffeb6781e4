#include "formats/json_values.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace fox {
namespace {

double to_thousandths(double number) {
    return std::round(number * 1000) / 1000 + 0.0;  // Adding zero turns -0 into 0.
}

}  // namespace

Vec2 on_millimetres(Vec2 point) {
    return {to_thousandths(point.x), to_thousandths(point.y)};
}

std::string json_of(double number) {
    return fmt::format("{}", to_thousandths(number));
}

std::string json_of(Vec2 point) {
    return fmt::format("[{}, {}]", json_of(point.x), json_of(point.y));
}

std::string json_of(const Polyline& points) {
    std::vector<std::string> items;
    for (const Vec2 point : points) items.push_back(json_of(point));
    return fmt::format("[{}]", fmt::join(items, ", "));
}

std::string json_string(std::string_view words) {
    std::string json = "\"";
    for (const char letter : words) {
        if (letter == '"' || letter == '\\') json += '\\';
        json += letter == '\n'                             ? "\\n"
                : static_cast<unsigned char>(letter) < ' ' ? fmt::format("\\u{:04x}", static_cast<int>(letter))
                                                           : std::string(1, letter);
    }
    return json + '"';
}

std::string json_of(const std::vector<std::string>& names) {
    std::vector<std::string> items;
    for (const std::string& name : names) items.push_back(json_string(name));
    return fmt::format("[{}]", fmt::join(items, ", "));
}

}  // namespace fox
