#include "formats/runs/places_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "formats/json/json_value_reader.hpp"

namespace fox {

std::string places_text(const Polyline& places) {
    const auto rounded = [](double metres) {
        return std::clamp(std::round(metres * 4) / 4, -world_limit_m, world_limit_m);
    };
    std::set<std::string> points;
    for (const Vec2 place : places) points.insert(fmt::format("[{}, {}]", rounded(place.x), rounded(place.y)));
    return fmt::format("[{}]\n", fmt::join(points, ",\n "));
}

std::optional<Polyline> load_places(const std::filesystem::path& file, Diagnostics& diagnostics) {
    const auto document = load_document(file, diagnostics);
    return document ? JsonValueReader(document->root(), "places", diagnostics).points(0) : std::nullopt;
}

}  // namespace fox
