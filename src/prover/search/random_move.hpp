#pragma once

#include "prover/search/input_sequences.hpp"

namespace fox {

// A random move that watches the hero. It usually ends just after he lands, so that the search gets a state on each
// foothold, and it may jump when he runs off an edge.
class RandomMove {
public:
    RandomMove(Random& random, const Hero& hero, int heading);

    // Returns the input for the next tick, or nothing once the move has ended.
    std::optional<Input> next(const Hero& hero);

private:
    InputPlayback inputs_;
    bool jumps_at_an_edge_;
    int landing_wait_ticks_;  // How much longer the last input may be held until he lands.
    Input held_;
    int held_ticks_ = 0;
    int air_ticks_ = 0;
    bool has_landed_ = false;
};

}  // namespace fox
