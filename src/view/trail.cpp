#include "view/trail.hpp"

#include "view/palette.hpp"

namespace fox {

void draw_trail(const Painter& world, const Bounds& visible, std::span<const Vec2> route,
                std::span<const Vec2> reached) {
    constexpr Colour dot{0x2447ff, 0.7};
    constexpr Colour line{0xffe83c};
    constexpr double respawn_leap_m = 3;
    const double pixel_m = 1 / world.pixels_per_metre();
    for (const Vec2 place : reached) {
        if (!visible.contains(place)) continue;
        world.fill(circle_points(place, 3.8 * pixel_m, 8), palette::cream.faded(0.8));
        world.fill(circle_points(place, 2.8 * pixel_m, 8), dot);
    }
    while (!route.empty()) {
        const auto leap = std::adjacent_find(route.begin(), route.end(),
                                             [](Vec2 a, Vec2 b) { return distance(a, b) > respawn_leap_m; });
        const Polyline life(route.begin(), leap == route.end() ? leap : leap + 1);
        world.line(life, palette::curtain, 5 * pixel_m);
        world.line(life, line, 3 * pixel_m);
        route = route.subspan(life.size());
    }
}

}  // namespace fox
