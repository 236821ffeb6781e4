#pragma once

#include "game/sim/game_context.hpp"

// The rules for two heroes who are apart. They use only distances and doors, and never the window, so a run for two
// replays alike at any size.
namespace fox {

// Two heroes are never farther apart than this, across and upward. The camera's widest view holds it with a margin.
inline constexpr Vec2 widest_separation_m{32, 20};

// Puts a hero who is too far behind into a bubble, and moves the bubbles. Call it at the end of a tick.
void keep_heroes_together(const GameContext& context, bool has_a_new_checkpoint);
// Returns whether heroes at these points could move about a little without being too far apart.
bool is_well_within_reach(Vec2 one, Vec2 other);

// Notes any doorway that the hero has just gone through. A bubble could go round a door through the rock, so it is the
// partner's path, and not the bubble's, that says which doors are between them.
void track_doorways(const GameContext& context, Vec2 was_at);
// Returns the nearest shut door between the hero and his partner. The gates of a boss fight do not count.
std::optional<DoorwayBetween> shut_doorway_between(const GameContext& context);

}  // namespace fox
