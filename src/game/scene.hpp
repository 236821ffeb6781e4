#pragma once

#include "game/event.hpp"
#include "game/level.hpp"
#include "game/state.hpp"

namespace fox {

// Everything that a rule may read or change during a tick.
struct Scene {
    const Level& level;
    const Tuning& tuning;
    State& state;
    World& world;
    std::vector<Event>& events;

    void report(const Event& event) const { events.push_back(event); }
    Vec2 hero_feet() const { return state.hero.motion.centre - up * tuning.hero.radius_m; }
    Shape hero_shape() const { return Shape::circle(tuning.hero.radius_m, state.hero.motion.centre); }
    double pit_floor_y() const { return level.extent.min.y - tuning.world.pit_depth_m; }
};

}  // namespace fox
