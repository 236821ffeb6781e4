#pragma once

#include "game/sim/game_context.hpp"

// A bubble brings a hero who has died, been left behind or asked for it back to his partner. It floats through
// anything, so it pops only where there is known to be room: exactly where the partner stands, or on ground that has
// been tested.
namespace fox {

// The partner must be active. A hero who has died gets his hearts back.
void put_in_bubble(const GameContext& context);
// Moves the bubble of the context's hero by one tick, and pops it when it is time.
void float_bubble(const GameContext& context);

// Returns where a hero could stand at `foot`, or nothing if that place is blocked, deadly or not on the terrain.
std::optional<Vec2> free_standing_centre(const GameContext& context, Vec2 foot);
// Puts the hero exactly where `other` is, and makes him move as `other` does.
void take_place_of(Hero& hero, const Hero& other);

}  // namespace fox
