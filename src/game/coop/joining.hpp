#pragma once

#include "game/sim/game_context.hpp"

// The second hero can join and leave on any tick. Each function takes a context about the first hero.
namespace fox {

// This is for a first hero who has just been put into the level.
void add_second_hero_beside(const GameContext& context);
// This is for one who could be anywhere.
void add_second_hero_in_bubble(const GameContext& context);
// If the first hero is in a bubble, he takes her place. He stays in it if she is down too, or is beyond a shut door.
void remove_second_hero(const GameContext& context);

}  // namespace fox
