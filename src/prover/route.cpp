#include "prover/route.hpp"

namespace fox {
namespace {

constexpr double near_m = 12;
constexpr double least_rush_mps = 9.5;
constexpr double rush_slack_mps = 0.7;

}  // namespace

Mark Mark::of(const Level& level, const State& state) {
    Mark mark{state.tick, state.hero.motion.centre, state.hero.is_steady(), state.hero.health, state.progress.latched};
    mark.checkpoint = state.progress.checkpoint;
    if (const double speed = state.hero.footing.speed_mps; std::abs(speed) > least_rush_mps) mark.rush_mps = speed;
    for (const Thing& thing : state.live) {
        const Placement& placement = level.objects[thing.id];
        const Vec2 centre = thing.motion.centre;
        if (placement.blueprint.pushable && distance(centre, mark.hero) < near_m &&
            distance(centre, placement.centre()) > 1) {
            mark.moved.emplace_back(thing.id, centre);
        }
    }
    return mark;
}

Move inputs_of(const Route& route) {
    Move all;
    for (const Step& step : route) all.insert(all.end(), step.move.begin(), step.move.end());
    return all;
}

bool Mark::is_matched_by(const State& state, double hero_slack_m, double thing_slack_m) const {
    if (!is_steady || !state.hero.is_steady() || distance(state.hero.motion.centre, hero) > hero_slack_m) return false;
    if (rush_mps != 0 && state.hero.footing.speed_mps * sign(rush_mps) < std::abs(rush_mps) - rush_slack_mps)
        return false;
    return state.progress.collected.includes(fetched) && state.progress.latched.includes(latched) &&
           std::all_of(moved.begin(), moved.end(), [&](const auto& entry) {
               const Thing* thing = state.find_live(entry.first);
               return std::isinf(thing_slack_m) ||
                      (thing != nullptr && distance(thing->motion.centre, entry.second) <= thing_slack_m);
           });
}

}  // namespace fox
