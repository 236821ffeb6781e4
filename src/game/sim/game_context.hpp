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

    // Returns the same context about another hero.
    GameContext about(Hero& other) const { return {level, tuning, game, other, world, events}; }
    // Returns null if the hero plays alone.
    Hero* partner() const { return game.second_hero ? &game.hero_of(1 - hero.player) : nullptr; }
    // These two pass on a context about each hero who is in the level. One who is in a bubble is not.
    void for_each_hero(const auto& visit) const {
        for (int player = 0; player < game.player_count(); ++player) {
            if (Hero& each = game.hero_of(player); !each.is_in_bubble()) visit(about(each));
        }
    }
    bool any_hero(const auto& test) const {
        bool found = false;
        for_each_hero([&](const GameContext& each) { found = found || test(each); });
        return found;
    }
    bool any_hero_touches(const Shape& shape) const {
        return any_hero([&](const GameContext& each) { return shape_distance(shape, each.hero_shape()) == 0; });
    }
    bool any_hero_holds(EntityId id) const {
        return any_hero([&](const GameContext& each) { return each.hero.grab.entity == id; });
    }

    void report(const GameEvent& event) const { events.emplace_back(event).player = hero.player; }
    Vec2 hero_feet() const { return hero.motion.centre - up * tuning.hero.radius_m; }
    // This differs from his feet while he rolls along a wall or a ceiling.
    Vec2 hero_contact_point() const { return hero.motion.centre - hero.ground.normal * tuning.hero.radius_m; }
    Shape hero_shape() const { return Shape::circle(tuning.hero.radius_m, hero.motion.centre); }
    bool hero_is_in_play() const { return game.is_in_play(hero); }
    double pit_floor_y() const { return level.extent.min.y - tuning.world.pit_depth_m; }
};

}  // namespace fox
