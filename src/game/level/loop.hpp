#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/math/bounds.hpp"
#include "core/math/polyline.hpp"
#include "physics/world/body.hpp"

namespace fox {

// A loop-the-loop. Its upper half, the arch, is ordinary terrain. Its two lower quarters, the ramps, cross each other
// on the ground, so only one of them is solid at a time, and only for the hero.
class Loop {
public:
    static constexpr double thickness_m = 0.5;

    // `at` is the bottom of the track's circle, and the radius is that of its inside.
    Loop(Vec2 at, double radius_m);

    Vec2 at() const { return at_; }
    double radius_m() const { return radius_m_; }
    Vec2 centre() const { return at_ + up * radius_m_; }
    // Returns the area in which the hero counts as being in the loop. It is a little wider than the track.
    Bounds area() const;
    Polyline arch() const;
    // Returns the right ramp for a side of 1, and the left one for -1.
    std::span<const Collider> ramp(int side) const { return ramps_[side > 0 ? 1 : 0]; }

private:
    // Returns the point of a circle round the centre, this many segments anticlockwise from its right.
    Vec2 point_at(int segment, double radius_m) const;

    Vec2 at_;
    double radius_m_;
    int segments_in_a_quarter_;
    std::array<std::vector<Collider>, 2> ramps_;
};

}  // namespace fox
