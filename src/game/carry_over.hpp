#pragma once

#include "game/simulation.hpp"

namespace fox {

// How a run goes on in an edited copy of its level: the hero keeps his place if it is still safe,
// and his progress follows each object that kept its id or its position.
Beginning carry_over(const Simulation& from, const Level& edited, const Tuning& tuning);

}  // namespace fox
