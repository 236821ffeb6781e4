#include "physics/shape.hpp"

#include <box2d/b2_distance.h>

#include <array>

#include "physics/box2d_vectors.hpp"

namespace fox {
namespace {

// Sliding along a surface meets its neighbours at angles that are only rounding errors.
constexpr double grazing = 1e-7;

double side(double value) {
    return value < 0 ? -1 : 1;
}

Nearest nearest_to_upright(Vec2 half, Vec2 point) {
    const Vec2 clamped{std::clamp(point.x, -half.x, half.x), std::clamp(point.y, -half.y, half.y)};
    if (const double away = distance(clamped, point); away > 0) return {clamped, (point - clamped) / away, away};
    const Vec2 depth{half.x - std::abs(point.x), half.y - std::abs(point.y)};
    if (depth.x < depth.y) return {{half.x * side(point.x), point.y}, {side(point.x), 0}, -depth.x};
    return {{point.x, half.y * side(point.y)}, {0, side(point.y)}, -depth.y};
}

std::optional<Touch> enter_circle(Vec2 from, Vec2 move, double radius) {
    const double closing = -dot(from, move);
    const double outside = dot(from, from) - radius * radius;
    const double discriminant = closing * closing - dot(move, move) * outside;
    if (closing <= 0 || discriminant < 0) return std::nullopt;
    const double fraction = std::max(0.0, outside / (closing + std::sqrt(discriminant)));
    if (fraction > 1) return std::nullopt;
    return Touch{fraction, unit_or(from + move * fraction, up)};
}

// A ray against the box grown by `radius`. Where it enters at a corner, only that corner's circle can stop it.
std::optional<Touch> enter_upright(Vec2 half, double radius, Vec2 from, Vec2 move) {
    double enter = 0;
    double leave = 1;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double reach = half.*axis + radius;
        if (move.*axis == 0) {
            if (std::abs(from.*axis) > reach) return std::nullopt;
            continue;
        }
        const double heading = side(move.*axis);
        enter = std::max(enter, (-heading * reach - from.*axis) / move.*axis);
        leave = std::min(leave, (heading * reach - from.*axis) / move.*axis);
    }
    if (enter > leave) return std::nullopt;
    const Vec2 entry = from + move * enter;
    const Vec2 beyond{std::abs(entry.x) - half.x, std::abs(entry.y) - half.y};
    if (radius > 0 && beyond.x > 0 && beyond.y > 0) {
        return enter_circle(from - Vec2{half.x * side(entry.x), half.y * side(entry.y)}, move, radius);
    }
    return Touch{enter, beyond.x > beyond.y ? Vec2{side(entry.x), 0} : Vec2{0, side(entry.y)}};
}

std::array<b2Vec2, 4> corners_from(const Shape& shape, Vec2 origin) {
    const auto corner = [&](double x, double y) {
        return to_box2d(shape.centre - origin + rotated({shape.half.x * x, shape.half.y * y}, shape.axis));
    };
    return {corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)};
}

}  // namespace

Shape Shape::placed(Vec2 at, double angle_rad) const {
    const Vec2 turn = angle_rad == 0 ? Vec2{1, 0} : direction(angle_rad);
    return {at + rotated(centre, turn), rotated(axis, turn), half, radius};
}

Bounds Shape::bounds() const {
    const Vec2 spread{std::abs(axis.x), std::abs(axis.y)};
    return Bounds::around(centre, {dot(half, spread), half.x * spread.y + half.y * spread.x}).grown(radius);
}

Nearest nearest(const Shape& shape, Vec2 point) {
    const Nearest local = nearest_to_upright(shape.half, unrotated(point - shape.centre, shape.axis));
    return {shape.centre + rotated(local.point + local.normal * shape.radius, shape.axis),
            rotated(local.normal, shape.axis), local.distance - shape.radius};
}

std::optional<Touch> sweep(const Shape& shape, Vec2 from, Vec2 move, double radius) {
    const Vec2 start = unrotated(from - shape.centre, shape.axis);
    const Vec2 step = unrotated(move, shape.axis);
    const double reach = shape.radius + radius;
    auto touch = enter_upright(shape.half, reach, start, step);
    if (!touch || touch->fraction == 0) {
        const Nearest now = nearest_to_upright(shape.half, start);
        if (now.distance <= reach) touch = Touch{0, now.normal};
    }
    if (!touch || dot(step, touch->normal) >= -grazing * length(step)) return std::nullopt;
    return Touch{touch->fraction, rotated(touch->normal, shape.axis)};
}

double gap(const Shape& a, const Shape& b) {
    // Measured from a's centre, where floats are fine enough.
    const auto corners_a = corners_from(a, a.centre);
    const auto corners_b = corners_from(b, a.centre);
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
