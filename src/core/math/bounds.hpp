#pragma once

#include <limits>
#include <span>

#include "core/math/vec2.hpp"

namespace fox {

// An axis-aligned rectangle. It starts empty, and with() grows it to include points or other rectangles.
struct Bounds {
    Vec2 min{std::numeric_limits<double>::max(), std::numeric_limits<double>::max()};
    Vec2 max{std::numeric_limits<double>::lowest(), std::numeric_limits<double>::lowest()};

    static constexpr Bounds around(Vec2 centre, Vec2 half) { return {centre - half, centre + half}; }
    static constexpr Bounds between(Vec2 a, Vec2 b) { return Bounds{a, a}.with(b); }
    static constexpr Bounds of(std::span<const Vec2> points) {
        Bounds all;
        for (const Vec2 point : points) all = all.with(point);
        return all;
    }

    constexpr bool empty() const { return min.x > max.x; }
    constexpr Vec2 centre() const { return (min + max) / 2; }
    constexpr Vec2 size() const { return max - min; }
    constexpr Bounds moved(Vec2 by) const { return {min + by, max + by}; }
    constexpr Bounds grown(double by) const { return {min - Vec2{by, by}, max + Vec2{by, by}}; }
    constexpr Bounds with(Vec2 point) const { return with(Bounds{point, point}); }
    constexpr Bounds with(const Bounds& other) const {
        return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y)},
                {std::max(max.x, other.max.x), std::max(max.y, other.max.y)}};
    }
    // Returns the area that both rectangles cover. They must overlap.
    constexpr Bounds intersection(const Bounds& other) const {
        return {{std::max(min.x, other.min.x), std::max(min.y, other.min.y)},
                {std::min(max.x, other.max.x), std::min(max.y, other.max.y)}};
    }
    constexpr bool overlaps(const Bounds& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y;
    }
    constexpr bool contains(Vec2 point) const { return overlaps({point, point}); }
    constexpr bool contains(const Bounds& other) const { return contains(other.min) && contains(other.max); }
};

// Beyond this distance from the origin, Box2D's floats are too coarse to represent slow movement.
inline constexpr double world_limit_m = 2000;
inline constexpr Bounds world_bounds = Bounds::around({}, {world_limit_m, world_limit_m});

}  // namespace fox
