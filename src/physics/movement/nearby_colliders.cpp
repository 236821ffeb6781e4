#include "physics/movement/nearby_colliders.hpp"

namespace fox {

NearbyColliders::NearbyColliders(const PhysicsWorld& world, const GroundMovementSettings& settings, Vec2 centre,
                                 double reach_m, BodyId standing_on)
    : settings_(settings) {
    const Bounds area = Bounds{centre, centre}.grown(settings.radius_m + reach_m);
    world.colliders_in(area, colliders_);
    if (settings.own_platform != nullptr) colliders_.push_back(settings.own_platform);

    // Decide for each one-way platform as a whole whether the walker is passing through it. On a curved platform, the
    // walker can be clear of one segment while inside the next.
    std::vector<BodyId> passing;
    for (const Collider* collider : colliders_) {
        if (collider->collision_mode != CollisionMode::one_way || collider->body.whole() == standing_on.whole())
            continue;
        const double clearance_m =
            closest_point(collider->shape, centre + collider->displacement_at(centre)).distance - settings.radius_m;
        if (clearance_m < -one_way_tolerance_m) passing.push_back(collider->body.whole());
    }
    std::erase_if(colliders_, [&](const Collider* collider) {
        const CollisionMode mode = collider->collision_mode;
        return mode == CollisionMode::shots_only || mode == CollisionMode::terrain_only ||
               (mode == CollisionMode::one_way && settings.ignores_one_way) ||
               (collider->body.is_entity() && collider->body.entity == settings.ignored_entity) ||
               std::ranges::count(passing, collider->body.whole()) > 0;
    });
    for (const Collider& own : settings.own_colliders) {
        if (own.shape.bounds().overlaps(area)) colliders_.push_back(&own);
    }
}

bool NearbyColliders::blocks(const Collider& collider, Vec2 normal) const {
    if (collider.collision_mode != CollisionMode::one_way) return true;
    const double facing = dot(normal, collider.shape.top_normal());
    return facing > 0.9 || (facing > 0 && settings_.can_stand_on(normal));
}

std::optional<NearbyColliders::Contact> NearbyColliders::first_contact(Vec2 from, Vec2 move, double radius_m,
                                                                       const Collider* ignored) const {
    std::optional<Contact> first;
    for (const Collider* collider : colliders_) {
        if (collider == ignored) continue;
        const auto hit = sweep_circle(collider->shape, from, move, radius_m);
        if (hit && blocks(*collider, hit->normal) && (!first || hit->fraction < first->fraction)) {
            first = Contact{collider, hit->normal, hit->fraction, 0};
        }
    }
    return first;
}

std::optional<NearbyColliders::Contact> NearbyColliders::cast(Vec2 from, Vec2 move, const Collider* ignored) const {
    return first_contact(from, move, radius_m(), ignored);
}

std::vector<NearbyColliders::Contact> NearbyColliders::contacts(Vec2 centre, double margin_m) const {
    std::vector<Contact> found;
    for (const Collider* collider : colliders_) {
        const ClosestPoint near = closest_point(collider->shape, centre);
        const double depth_m = radius_m() - near.distance;
        if (depth_m >= -margin_m && blocks(*collider, near.normal))
            found.push_back({collider, near.normal, 0, depth_m});
    }
    return found;
}

std::optional<NearbyColliders::Contact> NearbyColliders::cast_ray(Vec2 from, Vec2 move) const {
    // The ray is just wide enough not to slip between two edges.
    constexpr double probe_radius_m = 1e-6;
    return first_contact(from, move, probe_radius_m, nullptr);
}

bool NearbyColliders::ground_under(Vec2 from, double reach_m) const {
    const auto ground = cast_ray(from, up * -reach_m);
    return ground && settings_.can_stand_on(ground->normal);
}

}  // namespace fox
