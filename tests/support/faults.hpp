#pragma once

#include "game/simulation.hpp"

namespace fox::test {

// Names something that is not finite, or is inside the terrain.
std::optional<std::string> fault_in(const Level& level, const State& state);

}  // namespace fox::test
