#include "formats/json/json_writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

namespace fox {
namespace {

double to_thousandths(double number) {
    return std::round(number * 1000) / 1000 + 0.0;  // Adding zero turns -0 into 0.
}

}  // namespace

Vec2 round_to_millimetres(Vec2 point) {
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
    return nlohmann::json(words).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string json_of(const std::vector<std::string>& names) {
    std::vector<std::string> items;
    for (const std::string& name : names) items.push_back(json_string(name));
    return fmt::format("[{}]", fmt::join(items, ", "));
}

}  // namespace fox
