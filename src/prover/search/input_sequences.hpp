#pragma once

#include "core/math/random.hpp"
#include "game/replay/recording.hpp"

// The button sequences that the prover tries.
namespace fox {

using InputSequence = std::vector<InputRecording::InputSpan>;

// No button is held or released for less than this, which is a fifteenth of a second.
inline constexpr int min_hold_ticks = 8;

// Returns left for a negative heading, right for a positive one, and no button for 0.
Input towards(int heading);
int ticks_of(const InputSequence& move);
// Returns the sequence without its first `ticks` ticks.
InputSequence inputs_after(const InputSequence& move, int ticks);

// Returns a short random move that ends with jump released. It usually goes in the direction of `heading`.
InputSequence random_move(Random& random, int heading);

// Returns a random move that keeps the hero rolling.
InputSequence random_roll(Random& random, int heading);

// Returns a wind-up and the roll that follows it.
InputSequence random_wind_up(Random& random, int heading);
// Returns a move that reaches for a loose thing or a rope. It ends with grab still held.
InputSequence random_grab(Random& random, int heading);
// Returns a move that goes on carrying or pulling, or that throws the load or sets it down.
InputSequence random_move_with_load(Random& random, int heading);
// Returns a wait for a barrel to aim, the shot, and the flight after it.
InputSequence random_barrel_shot(Random& random, int heading);
// Returns the sequence with these buttons held all through it.
InputSequence holding(InputSequence move, Input buttons);
// Returns the simplest ways to start a move. The caller adds running after each. The first is empty.
std::vector<InputSequence> simple_openings(int heading);

}  // namespace fox
