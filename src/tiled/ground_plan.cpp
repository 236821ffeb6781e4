#include "tiled/ground_plan.hpp"

#include "tiled/losses.hpp"
#include "tiled/platform_lines.hpp"
#include "tiled/refusal.hpp"
#include "tiled/solid_outlines.hpp"

namespace fox::tiled {
namespace {

constexpr size_t most_rungs = 50'000;
constexpr double narrowest_footing_m = 0.05;

Bounds bounds_of(const std::vector<Figure>& figures) {
    Bounds all;
    for (const Figure& figure : figures) all = all.with(Bounds::of(figure.points));
    return all;
}

// The hero cannot climb, but he can jump from rung to rung.
void add_rungs(const Survey& survey, const Tuning& tuning, std::vector<Figure>& one_ways, Notes& notes) {
    const Bounds world = world_bounds.grown(-10);
    size_t rungs = 0;
    for (const Find& find : survey.finds) {
        if (find.verdict().role != Role::ladder) continue;
        const double height_m = find.box.size().y;
        if (!world.contains(find.box) || height_m == 0 || rungs > most_rungs) {
            notes.left_out(find.description(), height_m == 0        ? "a ladder with no height"
                                               : rungs > most_rungs ? "a ladder past the limit of 50,000 rungs"
                                                                    : "a ladder beyond the limits of a level");
            continue;
        }
        const int count = static_cast<int>(std::ceil(height_m / (0.7 * tuning.jump.height_m)));
        const Vec2 half{std::max(find.box.size().x / 2, tuning.hero.radius_m), 0};
        for (int rung = 1; rung <= count; ++rung, ++rungs) {
            const Vec2 middle = find.foot() + up * (height_m * rung / count);
            one_ways.push_back({{middle - half, middle + half}, Ends::open});
        }
        notes.guessed(find.description(), "a ladder, so one-way rungs to jump up");
        note_lost_details(find, notes);
    }
}

// The surface of a polygon that stands on this edge and has no overhang, from left to right.
std::optional<Polyline> skyline_of(Polyline polygon, size_t edge) {
    std::rotate(polygon.begin(), polygon.begin() + static_cast<ptrdiff_t>((edge + 1) % polygon.size()), polygon.end());
    if (polygon.front().x > polygon.back().x) std::ranges::reverse(polygon);
    if (!std::ranges::is_sorted(polygon, {}, &Vec2::x)) return std::nullopt;
    // A heightfield has its own cliffs.
    if (polygon[0].x == polygon[1].x) polygon.erase(polygon.begin());
    if (polygon.back().x == polygon[polygon.size() - 2].x) polygon.pop_back();
    return polygon;
}

// A map ends where its game's camera does. Ours looks lower, so what stands on the floor goes on down.
void add_solid(const Polyline& polygon, double floor_y, TerrainPlan& plan) {
    std::vector<size_t> on_floor;
    const auto end_of = [&](size_t edge) { return polygon[(edge + 1) % polygon.size()]; };
    const int winding = sign(signed_area(polygon));
    for (size_t edge = 0; edge < polygon.size(); ++edge) {
        const Vec2 step = end_of(edge) - polygon[edge];
        if (step.y == 0 && step.x * winding >= narrowest_footing_m && polygon[edge].y <= floor_y)
            on_floor.push_back(edge);
    }
    if (auto skyline = on_floor.size() == 1 ? skyline_of(polygon, on_floor[0]) : std::nullopt)
        return plan.solids.push_back({std::move(*skyline), Material::earth, true});
    plan.solids.push_back({polygon});
    for (const size_t edge : on_floor) {
        const Bounds footing = Bounds::between(polygon[edge], end_of(edge));
        plan.solids.push_back({{footing.min, footing.max}, Material::earth, true});
    }
}

// Nothing is carried down past a thing or a platform that is lower still.
double floor_of(const Survey& survey, const std::vector<Polyline>& polygons, const TerrainPlan& plan) {
    double lowest_y = world_limit_m;
    for (const Polyline& polygon : polygons) lowest_y = std::min(lowest_y, Bounds::of(polygon).min.y);
    for (const Polyline& platform : plan.platforms) lowest_y = std::min(lowest_y, Bounds::of(platform).min.y);
    for (const Find& find : survey.finds) {
        if (find.verdict().role > Role::hazard && find.verdict().kind != "water")
            lowest_y = std::min(lowest_y, find.box.max.y);
    }
    // Shapes that are drawn by eye run a little over the map's bottom edge, and each by its own amount.
    const double frame_y = survey.frame.empty() ? lowest_y : survey.frame.min.y;
    return std::clamp(frame_y, lowest_y, lowest_y + 2 * survey.tile_m.y) + std::min(survey.tile_m.y, 1.0) / 4;
}

}  // namespace

Ground plan_ground(const Survey& survey, const Tuning& tuning, Notes& notes) {
    auto [polygons, caves] = solid_outlines(survey.solids);
    std::vector<Figure> one_ways = survey.one_ways;
    if (polygons.empty() && platform_lines(one_ways).empty()) {
        throw Refusal(bounds_of(survey.solids).with(bounds_of(one_ways)).empty()
                          ? "this map has no ground that can be recognised; name its solid layer with --solid"
                          : "this map's ground is too small to stand on; try a larger --scale");
    }
    add_rungs(survey, tuning, one_ways, notes);
    TerrainPlan plan{.platforms = platform_lines(one_ways)};
    const double floor_y = floor_of(survey, polygons, plan);
    for (const Polyline& polygon : polygons) add_solid(polygon, floor_y, plan);
    if (std::ranges::any_of(plan.solids, &TerrainPlan::Solid::is_heightfield))
        notes.guessed({"the lowest ground"}, "goes on down, out of sight");
    notes.guessed({"cave"}, "given a back wall", caves.size());
    return {std::move(plan), std::move(caves)};
}

}  // namespace fox::tiled
