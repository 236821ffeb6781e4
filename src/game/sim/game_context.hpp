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
    // The hero whom the rule is about: the one who moves, who touches an entity, or whom an enemy watches.
    Hero& hero;
    PhysicsWorld& world;
    std::vector<GameEvent>& events;

    void report(const GameEvent& event) const { events.push_back(event); }
    Vec2 hero_feet() const { return hero.motion.centre - up * tuning.hero.radius_m; }
    // This differs from his feet while he rolls along a wall or a ceiling.
    Vec2 hero_contact_point() const { return hero.motion.centre - hero.ground.normal * tuning.hero.radius_m; }
    Shape hero_shape() const { return Shape::circle(tuning.hero.radius_m, hero.motion.centre); }
    bool hero_is_in_play() const { return hero.alive() && !game.is_won(); }
    double pit_floor_y() const { return level.extent.min.y - tuning.world.pit_depth_m; }
};

}  // namespace fox
