#pragma once

#include <string>

#include "game/level/level.hpp"

namespace fox {

// Raise this with any change of code that can make a run go differently, so that older times and ghosts are recognised
// as out of date. A test ties it to a hash of what the rules do.
inline constexpr int rules_version = 3;

// Returns sixteen hex digits that change whenever anything that the rules read changes. Names, the text of signs and
// scenery do not count, so a recording stays valid when those change.
std::string fingerprint(const Level& level, const Tuning& tuning);

}  // namespace fox
