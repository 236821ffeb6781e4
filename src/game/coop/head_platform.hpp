#pragma once

#include "game/sim/game_context.hpp"

// Two heroes pass through each other, but the head of one who stands still is a one-way platform for the other.
namespace fox {

// Returns nothing unless the hero could stand on his partner's head in this tick.
std::optional<Collider> partners_head(const GameContext& context, Vec2 partner_moved);

// Call this after a move that has left the hero on that head. He bounces if he landed with Jump held.
void stand_or_bounce_on_partner(const GameContext& context, const WalkResult& walk_result);

}  // namespace fox
