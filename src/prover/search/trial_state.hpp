#pragma once

#include "game/sim/simulation.hpp"

namespace fox {

// Restores a state in order to try moves from it. Rope bridges that are away from the hero are put to sleep, because
// their swaying can take most of the time of a tick. They wake when they are touched. The prover plays every run again
// under the full rules before it trusts it.
void restore_for_trial(Simulation& simulation, GameState state);

}  // namespace fox
