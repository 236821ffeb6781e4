#pragma once

#include "game/replay/route.hpp"
#include "prover/search/search.hpp"

namespace fox {

// Returns the stored run if it still wins, or else one that follows the stored route, or else a new proof.
std::optional<InputRecording> any_winning_run(const Level& level, const Tuning& tuning, const StoredRunAndRoute& stored,
                                              SearchBudget& budget);

}  // namespace fox
