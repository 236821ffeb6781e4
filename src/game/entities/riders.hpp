#pragma once

#include "game/sim/game_context.hpp"

// A rider is a fixed object that a mover carries along, keeping the place on it that the level gives.
namespace fox {

// Puts a rider that is being loaded in its place. It does nothing to any other entity.
void seat_rider(const GameContext& context, Entity& entity);
// Moves every loaded rider. Call it after the entities' ticks and before the physics step.
void carry_riders(const GameContext& context);

}  // namespace fox
