#include "physics/movement/point_sweep.hpp"

#include <algorithm>
#include <vector>

namespace fox {
namespace {

constexpr double buried_depth_m = 0.05;

}  // namespace

std::optional<PointHit> sweep_point(const Collider& collider, const MovingPoint& point) {
    if (collider.collision_mode == CollisionMode::boundary || collider.collision_mode == CollisionMode::terrain_only)
        return std::nullopt;
    // Work in the collider's frame, using its position at the end of the tick. It still has `drift` to travel, so in
    // that frame the point starts at `at + drift` and moves by `move - drift`.
    const double remaining = 1 - point.elapsed;
    const Vec2 drift = collider.moved * remaining;
    const Vec2 move = point.velocity * (remaining * tick_s);
    const auto contact = sweep_circle(collider.shape, point.at + drift, move - drift, point_skin_m);
    if (!contact) {
        // The hero can stand inside a switch. A shot that starts past the switch's middle is moving outwards, so the
        // sweep misses, but it must still count as a hit.
        if (collider.collision_mode != CollisionMode::shots_only ||
            closest_point(collider.shape, point.at + drift).distance > -buried_depth_m)
            return std::nullopt;
        return PointHit{point.elapsed,      point.at, -unit_or(move, up), collider.velocity_at(point.at), collider.body,
                        collider.body_type, true};
    }
    if (collider.collision_mode == CollisionMode::one_way) {
        const bool from_above = dot(contact->normal, collider.shape.top_normal()) > 0.1;
        if (!from_above || closest_point(collider.shape, point.at + drift).distance < 0) return std::nullopt;
    }
    const Vec2 at = point.at + move * contact->fraction;
    return PointHit{
        point.elapsed + remaining * contact->fraction,
        at,
        contact->normal,
        collider.velocity_at(at),
        collider.body,
        collider.body_type,
        contact->fraction == 0 && closest_point(collider.shape, point.at + drift).distance < -buried_depth_m};
}

std::optional<PointHit> first_hit(const PhysicsWorld& world, const MovingPoint& point,
                                  std::vector<const Collider*>& scratch, bool include_shots_only) {
    const Vec2 end = point.at + point.velocity * ((1 - point.elapsed) * tick_s);
    world.colliders_in(Bounds::between(point.at, end), scratch);
    std::optional<PointHit> first;
    for (const Collider* collider : scratch) {
        if (!include_shots_only && collider->collision_mode == CollisionMode::shots_only) continue;
        const auto hit = sweep_point(*collider, point);
        if (hit && (!first || hit->elapsed < first->elapsed)) first = hit;
    }
    return first;
}

void rebound(MovingPoint& point, const PointHit& hit, double bounce) {
    point.at = hit.at;
    point.elapsed = hit.elapsed;
    // Adding `closing` along the normal cancels the speed into the surface, and the `bounce` share is the rebound.
    const double closing = -dot(point.velocity - hit.surface_velocity, hit.normal);
    point.velocity += hit.normal * (std::abs(closing) * bounce + std::max(closing, 0.0));
}

void rebound_evenly(MovingPoint& point, const PointHit& hit) {
    constexpr double lead = 1.05;
    PointHit still = hit;
    still.surface_velocity = {};
    if (dot(point.velocity, hit.normal) < 0) rebound(point, still, 1);
    const double shortfall = lead * dot(hit.surface_velocity, hit.normal) - dot(point.velocity, hit.normal);
    point = {hit.at, point.velocity + hit.normal * std::max(shortfall, 0.0), hit.elapsed};
}

bool is_barrier_between(const PhysicsWorld& world, Vec2 from, Vec2 to) {
    // The line is just wide enough not to slip between two edges.
    constexpr double line_radius_m = 1e-6;
    std::vector<const Collider*> near;
    world.colliders_in(Bounds::between(from, to), near);
    return std::ranges::any_of(near, [&](const Collider* collider) {
        if (collider->collision_mode != CollisionMode::solid || collider->body_type == BodyType::dynamic) return false;
        const Shape& shape = collider->shape;
        const bool comes_from_outside = collider->body.is_entity() ? closest_point(shape, from).distance > 0
                                                                   : dot(to - from, shape.top_normal()) < 0;
        return comes_from_outside && sweep_circle(shape, from, to - from, line_radius_m).has_value();
    });
}

}  // namespace fox
