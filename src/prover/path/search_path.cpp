#include "prover/path/search_path.hpp"

namespace fox {
namespace {

constexpr double near_m = 12;
constexpr double min_required_speed_mps = 9.5;
constexpr double speed_tolerance_mps = 0.7;

}  // namespace

Waypoint Waypoint::of(const Level& level, const GameState& state) {
    Waypoint waypoint{state.tick, state.hero.motion.centre, state.hero.is_supported(), state.hero.health,
                      state.progress.latched};
    waypoint.checkpoint = state.progress.checkpoint;
    if (const double speed = state.hero.ground.speed_mps; std::abs(speed) > min_required_speed_mps)
        waypoint.required_speed_mps = speed;
    for (const Entity& entity : state.loaded) {
        const LevelObject& object = level.objects[entity.id];
        const Vec2 centre = entity.motion.centre;
        if (object.spec.pushable && distance(centre, waypoint.hero) < near_m && distance(centre, object.centre()) > 1) {
            waypoint.moved.emplace_back(entity.id, centre);
        }
    }
    return waypoint;
}

InputSequence inputs_of(const SearchPath& path) {
    InputSequence all;
    for (const PathStep& step : path) all.insert(all.end(), step.move.begin(), step.move.end());
    return all;
}

bool Waypoint::is_matched_by(const GameState& state, double hero_tolerance_m, double entity_tolerance_m) const {
    if (!is_steady || !state.hero.is_supported() || distance(state.hero.motion.centre, hero) > hero_tolerance_m)
        return false;
    if (required_speed_mps != 0 &&
        state.hero.ground.speed_mps * sign(required_speed_mps) < std::abs(required_speed_mps) - speed_tolerance_mps)
        return false;
    return state.progress.collected.includes(fetched) && state.progress.latched.includes(latched) &&
           std::all_of(moved.begin(), moved.end(), [&](const auto& entry) {
               const Entity* entity = state.find_loaded(entry.first);
               return std::isinf(entity_tolerance_m) ||
                      (entity != nullptr && distance(entity->motion.centre, entry.second) <= entity_tolerance_m);
           });
}

}  // namespace fox
