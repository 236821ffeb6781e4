#pragma once

#include "game/scene.hpp"

// The hero never pushes by touching: what he walks into is a wall. Leaning on a pushable thing from the ground
// starts a shove, which holds for a moment and then drives it with a limited force.
namespace fox {

void track_shove(const Scene& scene, int heading, const Stride& stride);
void drive_shoved_thing(const Scene& scene);

}  // namespace fox
