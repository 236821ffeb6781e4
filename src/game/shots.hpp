#pragma once

#include "game/scene.hpp"

namespace fox {

// Flies every shot through the tick that the world has just stepped.
void fly_shots(const Scene& scene);

}  // namespace fox
