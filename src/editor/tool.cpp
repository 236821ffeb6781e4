#include "editor/tool.hpp"

namespace fox {

Vec2 Snapping::point(const Cursor& cursor) const {
    const double step_m = cursor.is_free || grid_m == 0 ? 0.01 : grid_m;
    const auto snapped = [&](double metres) {
        return std::clamp(std::round(metres / step_m) * step_m, -world_limit_m, world_limit_m);
    };
    return {snapped(cursor.at.x), snapped(cursor.at.y)};
}

Vec2 Snapping::foot(Workbench& bench, const Cursor& cursor, Part part) const {
    constexpr double from_below_m = 0.8;
    constexpr double from_above_m = 0.4;
    const Vec2 at = point(cursor);
    if (cursor.is_free) return at;
    const Level& level = bench.preview().level();
    // A prop must not climb on its own shape.
    const Terrain& terrain = part == Part::props ? level.painted_terrain() : level.terrain;
    const auto ground = terrain.ground_below({at.x, cursor.at.y + from_below_m}, from_below_m + from_above_m);
    return ground ? Vec2{at.x, std::floor(ground->y * 100 + 1e-6) / 100} : at;
}

}  // namespace fox
