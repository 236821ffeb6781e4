#pragma once

#include "game/level/level.hpp"

namespace fox {

// The paths of the hero's feet in his jumps and rolls, simulated by the game's rules. Each list holds the path to the
// left, then the path to the right.
struct JumpArcs {
    std::vector<Polyline> jumps;  // Running jumps with the button held.
    std::vector<Polyline> rolls;
    std::vector<Polyline> wound_up_jumps;  // Jumps at the speed of a full wind-up.
    std::vector<Polyline> wound_up_rolls;
};

// The hero starts on the ground under the point, or at the point itself if no ground is near.
JumpArcs arcs_from(const Level& level, const Tuning& tuning, Vec2 point);

// Returns the centre of a hero who stands at the point or, if the point is inside terrain, on top of that terrain.
Vec2 hero_centre_at(const Level& level, const Tuning& tuning, Vec2 point);

}  // namespace fox
