#pragma once

#include "prover/path/continuous_run.hpp"
#include "prover/search/search.hpp"

namespace fox {

// Removes each shot, roll and wait that the run does not need. The result still wins, takes no more hits, and collects
// as much.
WinningRun trim_run(WinningRun proof, const Level& level, const Tuning& tuning, SearchBudget& budget);

}  // namespace fox
