#include "physics/surroundings.hpp"

namespace fox {

Surroundings::Surroundings(const World& world, const Gait& gait, Vec2 centre, double reach_m, BodyId standing_on)
    : gait_(gait) {
    world.colliders_in(Bounds{centre, centre}.grown(gait.radius_m + reach_m), colliders_);

    // A platform is decided as a whole: on a curve he can be clear of one piece while inside the next.
    std::vector<BodyId> passing;
    for (const Collider* collider : colliders_) {
        if (collider->solidity != Solidity::one_way || collider->body.whole() == standing_on.whole()) continue;
        const double clearance_m = nearest(collider->shape, centre + collider->carry(centre)).distance - gait.radius_m;
        if (clearance_m < -one_way_tolerance_m) passing.push_back(collider->body.whole());
    }
    std::erase_if(colliders_, [&](const Collider* collider) {
        return collider->solidity == Solidity::target || std::ranges::count(passing, collider->body.whole()) > 0;
    });
}

bool Surroundings::blocks(const Collider& collider, Vec2 normal) const {
    if (collider.solidity != Solidity::one_way) return true;
    const double facing = dot(normal, collider.shape.top());
    return facing > 0.9 || (facing > 0 && gait_.can_stand_on(normal));
}

std::optional<Surroundings::Contact> Surroundings::first_touch(Vec2 from, Vec2 move, double radius_m,
                                                               const Collider* ignored) const {
    std::optional<Contact> first;
    for (const Collider* collider : colliders_) {
        if (collider == ignored) continue;
        const auto touch = sweep(collider->shape, from, move, radius_m);
        if (touch && blocks(*collider, touch->normal) && (!first || touch->fraction < first->fraction)) {
            first = Contact{collider, touch->normal, touch->fraction, 0};
        }
    }
    return first;
}

std::optional<Surroundings::Contact> Surroundings::cast(Vec2 from, Vec2 move, const Collider* ignored) const {
    return first_touch(from, move, radius_m(), ignored);
}

std::vector<Surroundings::Contact> Surroundings::contacts(Vec2 centre, double margin_m) const {
    std::vector<Contact> found;
    for (const Collider* collider : colliders_) {
        const Nearest near = nearest(collider->shape, centre);
        const double depth_m = radius_m() - near.distance;
        if (depth_m >= -margin_m && blocks(*collider, near.normal))
            found.push_back({collider, near.normal, 0, depth_m});
    }
    return found;
}

std::optional<Surroundings::Contact> Surroundings::probe(Vec2 from, Vec2 move) const {
    // Just wide enough not to slip between two edges.
    constexpr double probe_radius_m = 1e-6;
    return first_touch(from, move, probe_radius_m, nullptr);
}

bool Surroundings::ground_under(Vec2 from, double reach_m) const {
    const auto ground = probe(from, up * -reach_m);
    return ground && gait_.can_stand_on(ground->normal);
}

}  // namespace fox
