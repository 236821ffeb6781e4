#pragma once

#include "game/sim/game_context.hpp"

// One hero can lift the other, carry him and throw him. The one who is carried is still swept through the world, so a
// wall or a low roof knocks him off.
namespace fox {

// Returns whether the partner was in reach, and is now held.
bool pick_up_partner(const GameContext& context);
// Throws the partner or sets him down once Grab is let go.
void carry_partner(const GameContext& context, Input held);

// These two are about the hero who is carried.
bool is_held_by_partner(const GameContext& context);
void move_with_carrier(const GameContext& context, Vec2 carrier_moved);

}  // namespace fox
