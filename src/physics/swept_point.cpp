#include "physics/swept_point.hpp"

namespace fox {
namespace {

constexpr double buried_m = 0.05;

}  // namespace

std::optional<PointHit> hit_on(const Collider& collider, const Flight& flight) {
    if (collider.solidity == Solidity::boundary) return std::nullopt;
    // Seen from the collider at the end of its move, the point starts farther along and flies against that move.
    const double remaining = 1 - flight.elapsed;
    const Vec2 drift = collider.moved * remaining;
    const Vec2 move = flight.velocity * (remaining * tick_s);
    const auto touch = sweep(collider.shape, flight.at + drift, move - drift, point_skin_m);
    if (!touch) {
        // He can stand in a switch, and a shot that begins past its middle is on its way out.
        if (collider.solidity != Solidity::target || nearest(collider.shape, flight.at + drift).distance > -buried_m)
            return std::nullopt;
        return PointHit{
            flight.elapsed,    flight.at, -unit_or(move, up), collider.velocity_at(flight.at), collider.body,
            collider.mobility, true};
    }
    if (collider.solidity == Solidity::one_way) {
        const bool from_above = dot(touch->normal, collider.shape.top()) > 0.1;
        if (!from_above || nearest(collider.shape, flight.at + drift).distance < 0) return std::nullopt;
    }
    const Vec2 at = flight.at + move * touch->fraction;
    return PointHit{flight.elapsed + remaining * touch->fraction,
                    at,
                    touch->normal,
                    collider.velocity_at(at),
                    collider.body,
                    collider.mobility,
                    touch->fraction == 0 && nearest(collider.shape, flight.at + drift).distance < -buried_m};
}

std::optional<PointHit> first_hit(const World& world, const Flight& flight, std::vector<const Collider*>& scratch,
                                  bool meets_targets) {
    const Vec2 end = flight.at + flight.velocity * ((1 - flight.elapsed) * tick_s);
    world.colliders_in(Bounds::between(flight.at, end), scratch);
    std::optional<PointHit> first;
    for (const Collider* collider : scratch) {
        if (!meets_targets && collider->solidity == Solidity::target) continue;
        const auto hit = hit_on(*collider, flight);
        if (hit && (!first || hit->elapsed < first->elapsed)) first = hit;
    }
    return first;
}

void rebound(Flight& flight, const PointHit& hit, double bounce) {
    flight.at = hit.at;
    flight.elapsed = hit.elapsed;
    const double closing = -dot(flight.velocity - hit.surface_velocity, hit.normal);
    flight.velocity += hit.normal * (std::abs(closing) * bounce + std::max(closing, 0.0));
}

void rebound_evenly(Flight& flight, const PointHit& hit) {
    constexpr double lead = 1.05;
    PointHit still = hit;
    still.surface_velocity = {};
    if (dot(flight.velocity, hit.normal) < 0) rebound(flight, still, 1);
    const double lacking = lead * dot(hit.surface_velocity, hit.normal) - dot(flight.velocity, hit.normal);
    flight = {hit.at, flight.velocity + hit.normal * std::max(lacking, 0.0), hit.elapsed};
}

}  // namespace fox
