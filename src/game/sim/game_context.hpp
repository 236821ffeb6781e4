#pragma once

#include "game/level/level.hpp"
#include "game/sim/event.hpp"
#include "game/sim/game_state.hpp"

namespace fox {

// Everything that a rule may read or change during a tick.
struct GameContext {
    const Level& level;
    const Tuning& tuning;
    GameState& game;
    PhysicsWorld& world;
    std::vector<GameEvent>& events;

    void report(const GameEvent& event) const { events.push_back(event); }
    Vec2 hero_feet() const { return game.hero.motion.centre - up * tuning.hero.radius_m; }
    Shape hero_shape() const { return Shape::circle(tuning.hero.radius_m, game.hero.motion.centre); }
    double pit_floor_y() const { return level.extent.min.y - tuning.world.pit_depth_m; }
};

}  // namespace fox
