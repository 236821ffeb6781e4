#include "editor/tools/editor_tool.hpp"

namespace fox {

Vec2 Snapping::point(const ToolPointer& pointer) const {
    const double step_m = pointer.skips_snapping || grid_m == 0 ? 0.01 : grid_m;
    const auto snapped = [&](double metres) {
        return std::clamp(std::round(metres / step_m) * step_m, -world_limit_m, world_limit_m);
    };
    return {snapped(pointer.at.x), snapped(pointer.at.y)};
}

Vec2 Snapping::foot(EditSession& session, const ToolPointer& pointer, LevelSection section) const {
    constexpr double from_below_m = 0.8;
    constexpr double from_above_m = 0.4;
    const Vec2 at = point(pointer);
    if (pointer.skips_snapping) return at;
    const Level& level = session.preview().level();
    // A prop must not snap to its own collision shape.
    const Terrain& terrain = section == LevelSection::props ? level.painted_terrain() : level.terrain;
    const auto ground = terrain.ground_below({at.x, pointer.at.y + from_below_m}, from_below_m + from_above_m);
    return ground ? Vec2{at.x, std::floor(ground->y * 100 + 1e-6) / 100} : at;
}

}  // namespace fox
