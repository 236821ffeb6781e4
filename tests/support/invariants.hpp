#pragma once

#include "game/sim/simulation.hpp"

namespace fox::test {

// Describes the first hero, entity or shot whose motion is not finite or that is inside the terrain. A hero who is out
// of bounds counts too. Returns nothing if the state is sound.
std::optional<std::string> broken_invariant(const Level& level, const GameState& state);

}  // namespace fox::test
