#pragma once

#include "game/level/level.hpp"

// Authors place objects by eye, so an object that is slightly inside the ground is lifted out.
namespace fox {

inline constexpr double max_snap_depth_m = 0.5;

void snap_to_ground(LevelObject& object, const Terrain& terrain);

// Returns the centre of a circle that stands at `foot`, clear of the terrain, or nothing if it is buried or has no
// room.
std::optional<Vec2> standing_centre(const Terrain& terrain, Vec2 foot, double radius_m);

}  // namespace fox
