#pragma once

#include "game/sim/game_context.hpp"

namespace fox {

// The buttons that are down in this tick, and those of them that have just gone down.
struct HeroInput {
    Input held;
    Input pressed;
};

// Turns the buttons into a speed along the ground or a velocity in the air. Call it before the physics step.
void steer_hero(const GameContext& context, HeroInput input);
// Moves the hero and handles what he runs into. Call it after the physics step.
void move_hero(const GameContext& context, HeroInput input);

void bounce_hero_off_enemy(const GameContext& context);
// Launches the hero. The jump button does not affect the height.
void throw_hero(const GameContext& context, Vec2 velocity);

// A rolling hero is a ball: slopes decide his speed, crests throw him off, and he knocks over what he meets.
void start_or_end_roll(const GameContext& context, Input held);
// Updates the hero's speed along the ground. It replaces running while he rolls.
void roll_along(Hero& hero, int heading, const Tuning& tuning);
GroundMovementSettings rolling_walker_settings(const Tuning& tuning);
// Handles a roll into a wall or an entity. A fast roll hits the entity, and knocks it away if it is dynamic.
void bowl_into(const GameContext& context, const WalkResult::Collision& wall);

// Returns whether the hero is rolling fast enough to defeat enemies and break objects.
bool is_bowling(const Hero& hero, const Tuning& tuning);

// Decides whether the water that the hero touched in the last tick is deep enough to float him.
void sense_water(const GameContext& context);
// Updates the hero's velocity. It replaces air steering and falling while he floats.
void paddle(Hero& hero, int heading, const Tuning& tuning);
bool can_jump_from_water(const Hero& hero);

// Mere contact never moves anything: whatever the hero walks into acts as a wall. Leaning on a pushable entity from the
// ground starts a push, which waits a moment and then applies a limited force.
void track_push(const GameContext& context, int heading, const WalkResult& walk_result);
void apply_push_force(const GameContext& context);

void fire_hero_shots(const GameContext& context, Input held);

// Takes a heart and knocks the hero away from `from`, unless he was hit a moment ago.
void hurt_hero(const GameContext& context, Vec2 from);
// Kills the hero. If the assist `unless` is on, he is put back on the last safe ground instead.
void kill_hero(const GameContext& context, Assist unless = Assist::no_damage);
// Remembers safe ground for the rescue assists.
void update_rescue_point(Hero& hero);
// Gives back a heart, if the hero lacks one.
void heal_hero(const GameContext& context);

// Springs, bumpers, winds and currents can be set so that together they hold the hero in one place. Once he has tried
// in vain to leave both to the left and to the right, they let go of him until he is clear of them.
// Call it once a tick, with the way that the player steers.
void track_trap_escape(Hero& hero, int heading);

// A machine calls this when it is about to move the hero, and leaves him alone if it returns false.
bool machine_may_move_hero(const GameContext& context);

}  // namespace fox
