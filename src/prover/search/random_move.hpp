#pragma once

#include <optional>

#include "game/sim/simulation.hpp"
#include "prover/search/input_sequences.hpp"
#include "prover/search/random_swing.hpp"

namespace fox {

// Wind-ups and dives make a way that is harder to follow, so the search uses them only where it is not getting on.
enum class MoveRange { plain, all };

// A random move that watches the hero. It usually ends just after he lands, catches a rope or is caught by a barrel, so
// that the search gets a state on each hold. It may jump when he runs off an edge, and dive when he begins to fall.
class RandomMove {
public:
    RandomMove(Random& random, const Simulation& simulation, int heading, MoveRange range);

    // Returns the input for the next tick, or nothing once the move has ended.
    std::optional<Input> next(const Hero& hero);

private:
    std::optional<Input> next_on_rope(const Hero& hero);
    // Replaces the rest of the move with a jump or a dive, if the moment for one has come.
    void react_to_flight(const Hero& hero);
    Input hold(Input held);

    InputPlayback inputs_;
    std::optional<RandomSwing> swing_;
    bool jumps_at_an_edge_;
    std::optional<double> dives_below_mps_;  // He dives once his upward speed is less than this.
    int landing_wait_ticks_;                 // How much longer the last input may be held until he lands.
    Input held_;
    int held_ticks_ = 0;
    int air_ticks_ = 0;
    bool has_landed_ = false;
    bool was_in_a_barrel_ = false;
};

}  // namespace fox
