#pragma once

#include "game/simulation.hpp"

namespace fox {

// The layer in front of the level never stands on thin air, and never hides a danger.
bool must_foreground_give_way(const Level& level, const State& state, Vec2 eye);

}  // namespace fox
