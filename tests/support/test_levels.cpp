#include "support/test_levels.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <fstream>

#include "formats/json/json_value_reader.hpp"
#include "formats/level/level_bundle.hpp"
#include "formats/level/level_file.hpp"

namespace fox::test {
namespace {

std::string piece(std::string_view type, const Polyline& points, bool smooth) {
    std::vector<std::string> written;
    for (const Vec2 point : points) written.push_back(fmt::format("[{}, {}]", point.x, point.y));
    return fmt::format(R"({{"type": "{}", {}"points": [{}]}})", type, smooth ? R"("smooth": true, )" : "",
                       fmt::join(written, ", "));
}

std::optional<Level> read(const std::string& json, const Tuning& tuning, Diagnostics& diagnostics) {
    const auto document = JsonDocument::parse({"level.json", json}, diagnostics);
    AssetContext none;
    return document ? read_level(*document, tuning, none, diagnostics) : std::nullopt;
}

}  // namespace

const Tuning& shipped_tuning() {
    static const Tuning tuning = [] {
        Diagnostics diagnostics;
        const auto document = load_document(source_folder / "assets/tuning.json", diagnostics);
        return read_tuning(document.value(), diagnostics).value();
    }();
    return tuning;
}

std::string ground(const Polyline& points, bool smooth) {
    return piece("heightfield", points, smooth);
}
std::string platform(const Polyline& points, bool smooth) {
    return piece("platform", points, smooth);
}
std::string polygon(const Polyline& points) {
    return piece("polygon", points, false);
}

std::string block(double left, double bottom, double right, double top) {
    return polygon(corners_of({{left, bottom}, {right, top}}));
}

std::string made_of(std::string_view material, const std::string& piece) {
    return fmt::format(R"({{"material": "{}", {})", material, piece.substr(1));
}

std::string shape_at(std::string_view type, Vec2 at, std::string_view fields) {
    return object(type, at, "", fields);
}

std::string pipe_of_segments(Vec2 foot, double radius_m, double angle_deg, int segments) {
    Polyline points;
    for (int i = 0; i <= segments; ++i)
        points.push_back(foot + (up + direction(radians(angle_deg * i / segments - 90))) * radius_m);
    if (angle_deg > 90) points.push_back(points.back() + up);
    const double back_x = foot.x + radius_m + 3;
    points.insert(points.end(), {{back_x, points.back().y}, {back_x, foot.y - 1}, foot - up});
    return polygon(points);
}

std::string object(std::string_view kind, Vec2 at, std::string_view id, std::string_view fields) {
    return fmt::format(R"({{"type": "{}", "at": [{}, {}]{}{}{}}})", kind, at.x, at.y,
                       id.empty() ? "" : fmt::format(R"(, "id": "{}")", id), fields.empty() ? "" : ", ", fields);
}

std::string TestLevel::json() const {
    return fmt::format("{{\"format\": 1,\n\"start\": [{}, {}],\n\"terrain\": [{}],\n\"objects\": [\n{}\n]{}{}}}",
                       start.x, start.y, fmt::join(terrain, ", "), fmt::join(objects, ",\n"), more.empty() ? "" : ", ",
                       more);
}

Level level_from(const std::string& json, const Tuning& tuning) {
    Diagnostics diagnostics;
    auto level = read(json, tuning, diagnostics);
    if (!level) throw std::runtime_error(diagnostics.report());
    return std::move(*level);
}

std::string diagnostics_for(const std::string& json) {
    Diagnostics diagnostics;
    read(json, shipped_tuning(), diagnostics);
    return diagnostics.report();
}

TempFolder::TempFolder() {
    Diagnostics diagnostics;
    folder_ = TemporaryFolder::create(diagnostics);
    if (!folder_) throw std::runtime_error(diagnostics.report());
}

std::filesystem::path TempFolder::write(std::string_view name, std::string_view bytes) const {
    std::ofstream(path() / name, std::ios::binary) << bytes;
    return path() / name;
}

}  // namespace fox::test
