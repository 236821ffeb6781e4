#pragma once

#include "game/sim/game_context.hpp"

// What the rest of the rules can do with a hero. Each function acts on the context's hero.
namespace fox {

// Runs the hero's state machine, which turns the buttons into a speed along the ground or a velocity in the air, and
// fires his shots. `pressed` has the buttons that have just gone down. Call it before the physics step.
void steer_hero(const GameContext& context, Input pressed);
// Returns what the physics step needs to know about the hero.
PhysicsWorld::HeroProxy proxy_of(const Hero& hero);
// Moves the hero and handles what he runs into. Call it after the physics step. `partner_moved` is how far
// the other hero has already moved in this tick.
void move_hero(const GameContext& context, Vec2 partner_moved);

void bounce_hero_off_enemy(const GameContext& context);
// Launches the hero. The jump button does not affect the height.
void throw_hero(const GameContext& context, Vec2 velocity);

// Moves the hero at once, with whatever he carries.
void teleport_hero(const GameContext& context, Vec2 centre, Vec2 velocity);
void put_hero_in_barrel(const GameContext& context, EntityId barrel);
// Sends the hero off as a ball that stays curled until it lands.
void fire_hero(const GameContext& context, Vec2 velocity);

// Returns whether the hero is rolling fast enough to defeat enemies and break objects.
bool is_bowling(const Hero& hero, const Tuning& tuning);
// Returns the speed that a wind-up would give if it were let go now, or 0 if it has stored nothing.
double wound_up_speed_mps(const Hero& hero, const Tuning& tuning);
// Returns the velocity that an acorn would have if the hero threw it now.
Vec2 acorn_velocity(const Hero& hero, const Tuning& tuning);

// Takes a heart and knocks the hero away from `from`, unless he was hit a moment ago.
void hurt_hero(const GameContext& context, Vec2 from);
// Kills the hero. If the assist `unless` is on, he is put back on the last safe ground instead.
void kill_hero(const GameContext& context, Assist unless = Assist::no_damage);
// Gives back a heart, if the hero lacks one.
void heal_hero(const GameContext& context);

// A machine calls this when it is about to move the hero, and leaves him alone if it returns false.
bool machine_may_move_hero(const GameContext& context);

}  // namespace fox
