#pragma once

#include <string>

#include "game/sim/simulation.hpp"

namespace fox {

// Returns a summary of the game state as one line of JSON, without the newline.
std::string state_line(const Simulation& simulation);

}  // namespace fox
