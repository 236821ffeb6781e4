#pragma once

#include <string>

#include "game/simulation.hpp"

namespace fox {

// The state as one line of JSON, without the newline.
std::string state_line(const Simulation& simulation);

}  // namespace fox
