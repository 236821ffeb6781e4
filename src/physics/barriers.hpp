#pragma once

#include "physics/world.hpp"

namespace fox {

// Whether the straight line from `from` to `to` runs into the terrain or into a solid body that is not loose, such as
// a door. Whatever `from` is already inside does not count, so a thing that is half buried can still be reached.
bool is_barrier_between(const World& world, Vec2 from, Vec2 to);

}  // namespace fox
