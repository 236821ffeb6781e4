#include "tiled/terrain/terrain_builder.hpp"

#include "game/kinds/fluids/water.hpp"
#include "tiled/report/import_report.hpp"
#include "tiled/report/lost_details.hpp"
#include "tiled/terrain/solid_outlines.hpp"

namespace fox::tiled {
namespace {

constexpr size_t most_rungs = 50'000;
constexpr double narrowest_base_m = 0.05;

Bounds bounds_of(const std::vector<Outline>& shapes) {
    Bounds all;
    for (const Outline& shape : shapes) all = all.with(Bounds::of(shape.points));
    return all;
}

// The hero cannot climb, so a ladder becomes one-way rungs that he can jump up.
void add_rungs(const MapContents& contents, const Tuning& tuning, std::vector<Outline>& one_ways,
               ImportReport& report) {
    const Bounds world = world_bounds.grown(-10);
    size_t rungs = 0;
    for (const LevelObjectCandidate& item : contents.items) {
        if (item.classification().role != ItemRole::ladder) continue;
        const double height_m = item.box.size().y;
        if (!world.contains(item.box) || height_m == 0 || rungs > most_rungs) {
            report.add_omission(item.description(), height_m == 0        ? "a ladder with no height"
                                                    : rungs > most_rungs ? "a ladder past the limit of 50,000 rungs"
                                                                         : "a ladder beyond the limits of a level");
            continue;
        }
        const int count = static_cast<int>(std::ceil(height_m / (0.7 * tuning.jump.height_m)));
        const Vec2 half{std::max(item.box.size().x / 2, tuning.hero.radius_m), 0};
        for (int rung = 1; rung <= count; ++rung, ++rungs) {
            const Vec2 middle = item.foot() + up * (height_m * rung / count);
            one_ways.push_back({{middle - half, middle + half}, LineEnds::open});
        }
        report.add_guess(item.description(), "a ladder, so one-way rungs to jump up");
        report_lost_details(item, report);
    }
}

// Returns the top surface, from left to right, of a polygon that stands on `edge`. Returns nothing if it overhangs.
std::optional<Polyline> top_surface_of(Polyline polygon, size_t edge) {
    std::rotate(polygon.begin(), polygon.begin() + static_cast<ptrdiff_t>((edge + 1) % polygon.size()), polygon.end());
    if (polygon.front().x > polygon.back().x) std::ranges::reverse(polygon);
    if (!std::ranges::is_sorted(polygon, {}, &Vec2::x)) return std::nullopt;
    // A heightfield has vertical sides already, so drop the polygon's.
    if (polygon[0].x == polygon[1].x) polygon.erase(polygon.begin());
    if (polygon.back().x == polygon[polygon.size() - 2].x) polygon.pop_back();
    return polygon;
}

// A map ends where its own game's camera stops. Our camera looks lower, so a solid that rests on the map's floor is
// extended downwards as a heightfield.
void add_solid(const Polyline& polygon, double floor_y, TerrainShapes& shapes) {
    std::vector<size_t> on_floor;
    const auto end_of = [&](size_t edge) { return polygon[(edge + 1) % polygon.size()]; };
    const int winding = sign(signed_area(polygon));
    for (size_t edge = 0; edge < polygon.size(); ++edge) {
        const Vec2 step = end_of(edge) - polygon[edge];
        if (step.y == 0 && step.x * winding >= narrowest_base_m && polygon[edge].y <= floor_y) on_floor.push_back(edge);
    }
    if (auto surface = on_floor.size() == 1 ? top_surface_of(polygon, on_floor[0]) : std::nullopt)
        return shapes.solids.push_back({std::move(*surface), Material::earth, true});
    shapes.solids.push_back({polygon});
    for (const size_t edge : on_floor) {
        const Bounds base = Bounds::between(polygon[edge], end_of(edge));
        shapes.solids.push_back({{base.min, base.max}, Material::earth, true});
    }
}

// Returns the height at or below which solids are extended downwards. It is kept low enough that no ground is extended
// past an item or a platform.
double floor_of(const MapContents& contents, const std::vector<Polyline>& polygons, const TerrainShapes& shapes) {
    double lowest_y = world_limit_m;
    for (const Polyline& polygon : polygons) lowest_y = std::min(lowest_y, Bounds::of(polygon).min.y);
    for (const Polyline& platform : shapes.platforms) lowest_y = std::min(lowest_y, Bounds::of(platform).min.y);
    for (const LevelObjectCandidate& item : contents.items) {
        if (item.classification().role > ItemRole::hazard && item.classification().kind != Water::name)
            lowest_y = std::min(lowest_y, item.box.max.y);
    }
    // Shapes that are drawn by eye run a little over the map's bottom edge, and each by its own amount.
    const double frame_y = contents.frame.empty() ? lowest_y : contents.frame.min.y;
    return std::clamp(frame_y, lowest_y, lowest_y + 2 * contents.tile_m.y) + std::min(contents.tile_m.y, 1.0) / 4;
}

}  // namespace

ImportedTerrain build_terrain(const MapContents& contents, const Tuning& tuning, ImportReport& report) {
    auto [polygons, caves] = merge_solids(contents.solids);
    std::vector<Outline> one_ways = contents.one_ways;
    if (polygons.empty() && platform_lines(one_ways).empty()) {
        throw ImportError(bounds_of(contents.solids).with(bounds_of(one_ways)).empty()
                              ? "this map has no ground that can be recognised; name its solid layer with --solid"
                              : "this map's ground is too small to stand on; try a larger --scale");
    }
    add_rungs(contents, tuning, one_ways, report);
    TerrainShapes shapes{.platforms = platform_lines(one_ways)};
    const double floor_y = floor_of(contents, polygons, shapes);
    for (const Polyline& polygon : polygons) add_solid(polygon, floor_y, shapes);
    if (std::ranges::any_of(shapes.solids, &TerrainShapes::Solid::is_heightfield))
        report.add_guess({"the lowest ground"}, "goes on down, out of sight");
    add_loops(contents, tuning, shapes, report);
    report.add_guess({"cave"}, "given a back wall", caves.size());
    return {std::move(shapes), std::move(caves)};
}

}  // namespace fox::tiled
