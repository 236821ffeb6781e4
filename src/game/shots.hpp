#pragma once

#include "game/scene.hpp"

namespace fox {

// Cannons hold their fire at this many in flight.
inline constexpr size_t most_shots = 50'000;

// Flies every shot through the tick that the world has just stepped.
void fly_shots(const Scene& scene, Vec2 hero_moved);

}  // namespace fox
