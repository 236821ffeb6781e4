#pragma once

#include <array>
#include <string_view>

#include "core/math/polyline.hpp"

// Makes the points of the curved pieces of terrain, so that an author need not type them. A level's recordings depend
// on every bit of these points, so they use only the game's own trigonometry.
namespace fox {

// No corner of a curve bends by more than this.
inline constexpr double sharpest_bend_deg = 6;

// A wall that curves up from a level floor. The middle of the floor is at the origin.
struct PipeShape {
    enum class Side { right, left, both };
    static constexpr std::array<std::string_view, 3> side_names{"right", "left", "both"};
    // The floor is a slab of this thickness, which is hidden in the ground that the pipe stands on.
    static constexpr double slab_m = 0.5;

    double radius_m = 4;
    Side side = Side::right;
    double angle_deg = 90;
    double floor_m = 0;
    double deck_m = 2;

    Polyline outline() const;
};

// A hollow whose sides are parts of circles. The middle of its rim is at the origin.
struct BowlShape {
    double width_m = 8;
    double depth_m = 4;
    double floor_m = 0;
    double clearance_m = 3;

    // Returns the space that is dug out.
    Polyline outline() const;
    // Returns a slightly larger hollow. The ground that is left inside it lines the bowl.
    Polyline lining() const;
};

// A part of a ring round the origin. The radius is that of its inside.
struct ArcShape {
    double radius_m = 4;
    double from_deg = 0;
    double to_deg = 180;
    double thickness_m = 1;

    Polyline outline() const;
};

// Replaces each inner corner with a part of a circle. An open line must run from left to right, with the solid beneath
// it. Where an edge is too short for the radius, its corners get a smaller one. Once the result has more than
// `point_limit` points, the remaining corners are left sharp, so that a huge file is refused quickly.
Polyline with_rounded_corners(Polyline points, LineEnds ends, double radius_m, size_t point_limit);

}  // namespace fox
