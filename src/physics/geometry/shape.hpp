#pragma once

#include <optional>

#include "core/math/bounds.hpp"

namespace fox {

// A box with rounded corners. With no height it is a line, and with no size it is a circle, so one set of queries
// serves everything that can be hit.
struct Shape {
    Vec2 centre;
    Vec2 axis{1, 0};  // The unit vector along the box's width.
    Vec2 half;        // Half the width and height, not counting `radius`.
    double radius = 0;

    static Shape line(Vec2 from, Vec2 to) {
        return {(from + to) / 2, unit_or(to - from, {1, 0}), {distance(from, to) / 2, 0}, 0};
    }
    static constexpr Shape circle(double radius, Vec2 centre = {}) { return {centre, {1, 0}, {}, radius}; }
    static constexpr Shape box(Vec2 size, Vec2 centre = {}) { return {centre, {1, 0}, size / 2, 0}; }

    bool is_circle() const { return half == Vec2{}; }
    // Returns the normal of the side from which a line or a one-way box is solid.
    Vec2 top_normal() const { return turned_left(axis); }
    // Returns the shape rotated about the origin and then moved by `at`.
    Shape transformed(Vec2 at, double angle_rad) const;
    Bounds bounds() const;
    // This works only for a box or a circle.
    Shape shrunk(double by) const {
        return is_circle() ? circle(radius - by, centre) : Shape{centre, axis, half - Vec2{by, by}, radius};
    }
};

// The point on a shape's surface that is closest to a given point.
struct ClosestPoint {
    Vec2 point;
    Vec2 normal;      // This points out of the shape.
    double distance;  // This is negative if the given point is inside.
};

ClosestPoint closest_point(const Shape& shape, Vec2 point);

// The first contact of a moving circle with a shape.
struct SweepHit {
    double fraction;  // The share of the move, from 0 to 1, before the contact.
    Vec2 normal;
};

// Returns where a moving circle first touches the shape. A circle that already overlaps the shape hits at once if it is
// moving inwards, and otherwise does not hit. Rounding errors can therefore never let it through.
std::optional<SweepHit> sweep_circle(const Shape& shape, Vec2 from, Vec2 move, double radius);

// Returns the distance between two shapes' surfaces, or 0 if they overlap.
double shape_distance(const Shape& a, const Shape& b);

}  // namespace fox
