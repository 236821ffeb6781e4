#pragma once

#include "core/math/bounds.hpp"

namespace fox {

// A 2D affine transform, stored as the images of the two axes and the origin.
struct Transform {
    Vec2 x_axis{1, 0};
    Vec2 y_axis{0, 1};
    Vec2 origin;

    static constexpr Transform translation(Vec2 by) { return {{1, 0}, {0, 1}, by}; }
    static constexpr Transform scaling(double x, double y) { return {{x, 0}, {0, y}, {}}; }
    static constexpr Transform scaling(double both) { return scaling(both, both); }
    // Rotates by the angle, then moves the origin to `at`.
    static Transform from_pose(Vec2 at, double angle_rad) {
        const Vec2 axis = direction(angle_rad);
        return {axis, turned_left(axis), at};
    }

    // Transforms a direction, so the translation is left out.
    constexpr Vec2 vector(Vec2 v) const { return x_axis * v.x + y_axis * v.y; }
    constexpr Vec2 operator()(Vec2 point) const { return origin + vector(point); }
    constexpr Bounds operator()(const Bounds& bounds) const {
        return Bounds::between((*this)(bounds.min), (*this)(bounds.max))
            .with((*this)(Vec2{bounds.min.x, bounds.max.y}))
            .with((*this)(Vec2{bounds.max.x, bounds.min.y}));
    }

    // Combines two transforms. `inner` is applied first.
    constexpr Transform operator*(const Transform& inner) const {
        return {vector(inner.x_axis), vector(inner.y_axis), (*this)(inner.origin)};
    }

    constexpr double determinant() const { return cross(x_axis, y_axis); }
    constexpr Transform inverse() const {
        Transform back{Vec2{y_axis.y, -x_axis.y} / determinant(), Vec2{-y_axis.x, x_axis.x} / determinant(), {}};
        back.origin = -back.vector(origin);
        return back;
    }
};

}  // namespace fox
