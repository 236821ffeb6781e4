#pragma once

#include "core/vec2.hpp"

namespace fox {

// The size of a walker, and how it takes the ground.
struct Gait {
    double radius_m;
    double least_ground_normal_y;  // The cosine of the steepest walkable slope.
    double snap_m;                 // How far he is pulled down to stay on a hill.
    double corner_nudge_m;
    // For a ball: the gravity that is all that holds it to a crest. A walker has 0, and clings.
    double rolls_under_mps2 = 0;

    bool rolls() const { return rolls_under_mps2 > 0; }
    bool can_stand_on(Vec2 normal) const { return normal.y >= least_ground_normal_y; }
};

}  // namespace fox
