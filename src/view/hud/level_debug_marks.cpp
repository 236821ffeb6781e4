#include "view/hud/level_debug_marks.hpp"

#include "view/drawing/painter.hpp"

namespace fox {
namespace {

// The line is broken where the hero returned to a checkpoint.
void draw_run_line(const Painter& world, std::span<const Vec2> points, double pixel_m) {
    constexpr Colour yellow{0xffe83c};
    constexpr double respawn_gap_m = 3;
    while (!points.empty()) {
        const auto gap = std::adjacent_find(points.begin(), points.end(),
                                            [](Vec2 a, Vec2 b) { return distance(a, b) > respawn_gap_m; });
        const Polyline segment(points.begin(), gap == points.end() ? gap : gap + 1);
        world.line(segment, palette::near_black, 5 * pixel_m);
        world.line(segment, yellow, 3 * pixel_m);
        points = points.subspan(segment.size());
    }
}

void draw_cross(const Painter& world, Vec2 place, Colour colour, double width_m, double arm_m) {
    for (const Vec2 arm : {Vec2{arm_m, arm_m}, Vec2{arm_m, -arm_m}})
        world.line(Polyline{place - arm, place + arm}, colour, width_m);
}

}  // namespace

void draw_level_marks(const Painter& world, const Bounds& visible, const LevelDebugMarks& marks) {
    constexpr Colour blue{0x2447ff, 0.7};
    constexpr Colour red{0xe01818};
    const double pixel_m = 1 / world.pixels_per_metre();
    for (const Vec2 place : marks.dots) {
        if (!visible.contains(place)) continue;
        world.fill(circle_points(place, 3.8 * pixel_m, 8), palette::cream.faded(0.8));
        world.fill(circle_points(place, 2.8 * pixel_m, 8), blue);
    }
    draw_run_line(world, marks.line, pixel_m);
    // All the pale outlines go first, so that crosses which overlap stay red.
    for (const Vec2 place : marks.crosses) draw_cross(world, place, palette::cream, 6 * pixel_m, 7 * pixel_m);
    for (const Vec2 place : marks.crosses) draw_cross(world, place, red, 3 * pixel_m, 6 * pixel_m);
}

}  // namespace fox
