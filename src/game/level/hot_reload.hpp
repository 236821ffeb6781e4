#pragma once

#include "game/sim/simulation.hpp"

namespace fox {

// Returns how a run continues in an edited copy of its level. The hero keeps his position if it is still safe, and his
// progress follows each object that kept its id or its position.
RunStart carry_over(const Simulation& from, const Level& edited, const Tuning& tuning);

}  // namespace fox
