#pragma once

#include "game/level.hpp"

// Authors place things by eye, so what is a little way into the ground is lifted out.
namespace fox {

inline constexpr double forgiven_depth_m = 0.5;

void seat(Placement& placement, const Terrain& terrain);

// The centre of a circle that stands at `foot`, clear of the terrain. Nothing if it is buried or has no room.
std::optional<Vec2> standing_room(const Terrain& terrain, Vec2 foot, double radius_m);

}  // namespace fox
