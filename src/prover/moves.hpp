#pragma once

#include "core/random.hpp"
#include "game/recording.hpp"

// What the prover may do with the buttons.
namespace fox {

using Move = std::vector<Recording::Stretch>;

// No button is held, or let go, for less than this: a fifteenth of a second.
inline constexpr int quickest_ticks = 8;

Input towards(int heading);
int ticks_of(const Move& move);
// What is left of it without its first so many.
Move ticks_after(const Move& move, int ticks);

// A short gesture that ends with jump let go. `heading` is the way it leans.
Move random_move(Random& random, int heading);

// The same for a roll that is worth keeping up.
Move random_roll(Random& random, int heading);

// The plainest ways to set off, each to be followed by a run. The first is to do nothing else.
std::vector<Move> plain_openings(int heading);

}  // namespace fox
