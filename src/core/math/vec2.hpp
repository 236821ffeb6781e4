#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/math/trigonometry.hpp"

namespace fox {

// A point or a direction. World positions are in metres, with x to the right and y up.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 v) { return {-v.x, -v.y}; }
    friend constexpr Vec2 operator*(Vec2 v, double factor) { return {v.x * factor, v.y * factor}; }
    friend constexpr Vec2 operator/(Vec2 v, double divisor) { return {v.x / divisor, v.y / divisor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

inline constexpr Vec2 up{0, 1};
inline constexpr double pi = std::numbers::pi;

constexpr double radians(double degrees) {
    return degrees * pi / 180;
}
constexpr double degrees(double radians) {
    return radians * 180 / pi;
}
constexpr int sign(double value) {
    return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
constexpr Vec2 turned_left(Vec2 v) {
    return {-v.y, v.x};
}
constexpr Vec2 turned_right(Vec2 v) {
    return {v.y, -v.x};
}

inline double length(Vec2 v) {
    return std::sqrt(dot(v, v));
}
inline double distance(Vec2 a, Vec2 b) {
    return length(b - a);
}
inline double angle_of(Vec2 v) {
    return arc_tangent(v.y, v.x);
}
inline Vec2 direction(double angle_rad) {
    const SineAndCosine both = sine_and_cosine(angle_rad);
    return {both.cosine, both.sine};
}

// Returns `v` normalised, or `fallback` if `v` is too short to have a direction.
inline Vec2 unit_or(Vec2 v, Vec2 fallback) {
    const double size = length(v);
    return size > 1e-12 ? v / size : fallback;
}

// rotated() turns `v` by the angle of the unit vector `axis`, and unrotated() turns it back.
constexpr Vec2 rotated(Vec2 v, Vec2 axis) {
    return axis * v.x + turned_left(axis) * v.y;
}
constexpr Vec2 unrotated(Vec2 v, Vec2 axis) {
    return {dot(v, axis), cross(axis, v)};
}

// Projects `v` onto a surface with this unit normal.
constexpr Vec2 along_surface(Vec2 v, Vec2 normal) {
    return v - normal * dot(v, normal);
}

// Interpolates linearly.
template <class T>
constexpr T mix(T from, T to, double fraction) {
    return from + (to - from) * fraction;
}

// Moves `value` towards `target` by at most `step`.
constexpr double approach(double value, double target, double step) {
    return value + std::clamp(target - value, -step, step);
}

constexpr double saturate(double value) {
    return std::clamp(value, 0.0, 1.0);
}

constexpr double smoothstep(double fraction) {
    const double t = saturate(fraction);
    return t * t * (3 - 2 * t);
}

}  // namespace fox
