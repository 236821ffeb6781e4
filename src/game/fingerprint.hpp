#pragma once

#include <string>

#include "game/level.hpp"

namespace fox {

// Sixteen hex digits that change when anything changes that the rules look at. Names, signs' words and
// scenery do not count, so a run outlives a change of those.
std::string fingerprint(const Level& level, const Tuning& tuning);

}  // namespace fox
