#include "prover/search/trial_state.hpp"

namespace fox {
namespace {

constexpr size_t min_costly_joints = 6;
constexpr Vec2 awake_reach_m{5, 4};

}  // namespace

void restore_for_trial(Simulation& simulation, GameState state) {
    const Bounds near = Bounds::around(state.hero.motion.centre, awake_reach_m);
    for (Entity& entity : state.loaded) {
        if (simulation.level().objects[entity.id].spec.joints.size() < min_costly_joints ||
            std::ranges::any_of(entity.parts, [&](const Motion& part) { return near.contains(part.centre); }))
            continue;
        entity.motion.awake = false;
        for (Motion& part : entity.parts) part.awake = false;
    }
    simulation.restore(std::move(state));
}

}  // namespace fox
