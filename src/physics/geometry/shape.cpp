#include "physics/geometry/shape.hpp"

#include <box2d/b2_distance.h>

#include <array>

#include "physics/world/box2d_adapter.hpp"

namespace fox {
namespace {

// A circle that slides along a surface meets the neighbouring surfaces at tiny angles that are only rounding errors.
// Hits at a smaller angle than this, in radians, are ignored.
constexpr double grazing_tolerance = 1e-7;

double nonzero_sign(double value) {
    return value < 0 ? -1 : 1;
}

// The box is axis-aligned and centred on the origin. For a point inside it, the nearest face is used.
ClosestPoint closest_on_box(Vec2 half, Vec2 point) {
    const Vec2 clamped{std::clamp(point.x, -half.x, half.x), std::clamp(point.y, -half.y, half.y)};
    if (const double away = distance(clamped, point); away > 0) return {clamped, (point - clamped) / away, away};
    const Vec2 depth{half.x - std::abs(point.x), half.y - std::abs(point.y)};
    if (depth.x < depth.y) return {{half.x * nonzero_sign(point.x), point.y}, {nonzero_sign(point.x), 0}, -depth.x};
    return {{point.x, half.y * nonzero_sign(point.y)}, {0, nonzero_sign(point.y)}, -depth.y};
}

// Casts a ray at a circle centred on the origin. Squaring |from + t * move| = radius gives a*t² - 2*b*t + c = 0, where
// a = move·move, b is `closing` and c is `outside`. The first root is (b - sqrt(b² - a*c)) / a. It is computed in the
// equal form c / (b + sqrt(b² - a*c)), which stays precise when the move is tiny.
std::optional<SweepHit> ray_hit_circle(Vec2 from, Vec2 move, double radius) {
    const double closing = -dot(from, move);
    const double outside = dot(from, from) - radius * radius;
    const double discriminant = closing * closing - dot(move, move) * outside;
    if (closing <= 0 || discriminant < 0) return std::nullopt;
    const double fraction = std::max(0.0, outside / (closing + std::sqrt(discriminant)));
    if (fraction > 1) return std::nullopt;
    return SweepHit{fraction, unit_or(from + move * fraction, up)};
}

// Casts a ray at an axis-aligned box grown by `radius`. On each axis, the ray is between the two faces for an interval
// of the move, and it is inside the box where the two intervals overlap. If it enters in a corner's square, only that
// corner's circle can stop it.
std::optional<SweepHit> ray_hit_rounded_box(Vec2 half, double radius, Vec2 from, Vec2 move) {
    double enter = 0;
    double leave = 1;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double reach = half.*axis + radius;
        if (move.*axis == 0) {
            if (std::abs(from.*axis) > reach) return std::nullopt;
            continue;
        }
        const double heading = nonzero_sign(move.*axis);
        enter = std::max(enter, (-heading * reach - from.*axis) / move.*axis);
        leave = std::min(leave, (heading * reach - from.*axis) / move.*axis);
    }
    if (enter > leave) return std::nullopt;
    const Vec2 entry = from + move * enter;
    const Vec2 beyond{std::abs(entry.x) - half.x, std::abs(entry.y) - half.y};
    if (radius > 0 && beyond.x > 0 && beyond.y > 0) {
        return ray_hit_circle(from - Vec2{half.x * nonzero_sign(entry.x), half.y * nonzero_sign(entry.y)}, move,
                              radius);
    }
    return SweepHit{enter, beyond.x > beyond.y ? Vec2{nonzero_sign(entry.x), 0} : Vec2{0, nonzero_sign(entry.y)}};
}

std::array<b2Vec2, 4> corners_relative_to(const Shape& shape, Vec2 origin) {
    const auto corner = [&](double x, double y) {
        return to_box2d(shape.centre - origin + rotated({shape.half.x * x, shape.half.y * y}, shape.axis));
    };
    return {corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)};
}

}  // namespace

Shape Shape::transformed(Vec2 at, double angle_rad) const {
    const Vec2 turn = angle_rad == 0 ? Vec2{1, 0} : direction(angle_rad);
    return {at + rotated(centre, turn), rotated(axis, turn), half, radius};
}

Bounds Shape::bounds() const {
    const Vec2 spread{std::abs(axis.x), std::abs(axis.y)};
    return Bounds::around(centre, {dot(half, spread), half.x * spread.y + half.y * spread.x}).grown(radius);
}

ClosestPoint closest_point(const Shape& shape, Vec2 point) {
    const ClosestPoint local = closest_on_box(shape.half, unrotated(point - shape.centre, shape.axis));
    return {shape.centre + rotated(local.point + local.normal * shape.radius, shape.axis),
            rotated(local.normal, shape.axis), local.distance - shape.radius};
}

std::optional<SweepHit> sweep_circle(const Shape& shape, Vec2 from, Vec2 move, double radius) {
    // A moving circle hits the shape when its centre hits the shape grown by the circle's radius. In the shape's own
    // frame, that is a ray against an axis-aligned rounded box.
    const Vec2 start = unrotated(from - shape.centre, shape.axis);
    const Vec2 step = unrotated(move, shape.axis);
    const double reach = shape.radius + radius;
    auto hit = ray_hit_rounded_box(shape.half, reach, start, step);
    if (!hit || hit->fraction == 0) {
        const ClosestPoint now = closest_on_box(shape.half, start);
        if (now.distance <= reach) hit = SweepHit{0, now.normal};
    }
    if (!hit || dot(step, hit->normal) >= -grazing_tolerance * length(step)) return std::nullopt;
    return SweepHit{hit->fraction, rotated(hit->normal, shape.axis)};
}

double shape_distance(const Shape& a, const Shape& b) {
    // Measure from a's centre, because Box2D's floats are most precise near the origin.
    const auto corners_a = corners_relative_to(a, a.centre);
    const auto corners_b = corners_relative_to(b, a.centre);
    b2DistanceInput input;
    input.proxyA.Set(corners_a.data(), 4, 0);
    input.proxyB.Set(corners_b.data(), 4, 0);
    input.transformA.SetIdentity();
    input.transformB.SetIdentity();
    input.useRadii = false;
    b2SimplexCache cache{};
    b2DistanceOutput output{};
    b2Distance(&output, &cache, &input);
    const double clear = output.distance - a.radius - b.radius;
    return clear > 1e-5 ? clear : 0;
}

}  // namespace fox
