#pragma once

#include <optional>

#include "core/bounds.hpp"

namespace fox {

// A box with rounded corners. With no height it is a line, and with no size a circle,
// so one set of queries serves everything that can be hit.
struct Shape {
    Vec2 centre;
    Vec2 axis{1, 0};
    Vec2 half;
    double radius = 0;

    static Shape line(Vec2 from, Vec2 to) {
        return {(from + to) / 2, unit_or(to - from, {1, 0}), {distance(from, to) / 2, 0}, 0};
    }
    static constexpr Shape circle(double radius, Vec2 centre = {}) { return {centre, {1, 0}, {}, radius}; }
    static constexpr Shape box(Vec2 size, Vec2 centre = {}) { return {centre, {1, 0}, size / 2, 0}; }

    bool is_circle() const { return half == Vec2{}; }
    // The side that a line or a one-way box is solid from.
    Vec2 top() const { return turned_left(axis); }
    Shape placed(Vec2 at, double angle_rad) const;
    Bounds bounds() const;
    // For a box or a circle.
    Shape shrunk(double by) const {
        return is_circle() ? circle(radius - by, centre) : Shape{centre, axis, half - Vec2{by, by}, radius};
    }
};

struct Nearest {
    Vec2 point;
    Vec2 normal;      // Out of the shape.
    double distance;  // Negative inside.
};

Nearest nearest(const Shape& shape, Vec2 point);

struct Touch {
    double fraction;  // Of the move.
    Vec2 normal;
};

// Where a moving circle first touches the shape. One that overlaps it already touches at once if it is
// heading in, and not at all otherwise: rounding can then never let it through.
std::optional<Touch> sweep(const Shape& shape, Vec2 from, Vec2 move, double radius);

// The clear distance between two shapes; 0 when they overlap.
double gap(const Shape& a, const Shape& b);

}  // namespace fox
