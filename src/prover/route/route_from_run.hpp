#pragma once

#include "game/replay/route.hpp"
#include "game/sim/simulation.hpp"
#include "prover/search/input_sequences.hpp"

namespace fox {

// Plays the inputs, and cuts them into the legs of a route. It stops at a win or a death.
// `leg_starts`, if it is given, gets the state at the start of each leg.
Route route_from_run(const Level& level, const Tuning& tuning, const InputSequence& inputs,
                     std::vector<GameState>* leg_starts = nullptr);

}  // namespace fox
