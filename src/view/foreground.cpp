#include "view/foreground.hpp"

#include "view/viewport.hpp"

namespace fox {
namespace {

bool is_aloft(const Level& level, Vec2 eye) {
    const auto offsets = {-10.0, -5.0, 0.0, 5.0, 10.0};
    return std::none_of(offsets.begin(), offsets.end(), [&](double x) {
        // A floor or a wall of a tower is not ground.
        const Vec2 below = eye + Vec2{x, -view_height_m / 2 - 1};
        return level.terrain.contains(below) && level.terrain.contains(below + Vec2{x > 0 ? -3.0 : 3.0, -3});
    });
}

bool is_danger_low_in_view(const Level& level, const State& state, Vec2 eye) {
    const Bounds low = Bounds::around(eye - up * (view_height_m / 2), {20, 3});
    return std::any_of(state.live.begin(), state.live.end(), [&](const Thing& thing) {
        const Blueprint& blueprint = level.objects[thing.id].blueprint;
        return (blueprint.walks || blueprint.deadly) && low.contains(thing.motion.centre);
    });
}

}  // namespace

bool must_foreground_give_way(const Level& level, const State& state, Vec2 eye) {
    return is_aloft(level, eye) || is_danger_low_in_view(level, state, eye);
}

}  // namespace fox
