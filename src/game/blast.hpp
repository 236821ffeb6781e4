#pragma once

#include "game/scene.hpp"

namespace fox {

// Throws and strikes what it can see within the radius. Terrain, doors and other bodies that it cannot move are
// shelter.
void blast(const Scene& scene, Vec2 centre, double radius_m);

}  // namespace fox
