#pragma once

#include <optional>

#include "game/hero/hero_state.hpp"
#include "prover/search/input_sequences.hpp"

namespace fox {

// A random way to use the rope that the hero hangs from: a climb, a few swings pumped in time, and a jump on an
// upswing.
class RandomSwing {
public:
    RandomSwing(Random& random, int heading);

    // Returns the input for the next tick, or nothing once it is time to jump.
    std::optional<Input> next(const Hero& hero);
    // Returns the jump and the flight after it.
    const InputSequence& leap() const { return leap_; }

private:
    int heading_;
    Input climb_;
    int climb_ticks_;
    int turns_left_;
    double leap_slope_;  // He jumps when his path rises this steeply.
    InputSequence leap_;
    int pumping_;
    int pumping_ticks_ = 0;
    int ticks_ = 0;
};

}  // namespace fox
