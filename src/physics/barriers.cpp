#include "physics/barriers.hpp"

#include <algorithm>
#include <vector>

namespace fox {

bool is_barrier_between(const World& world, Vec2 from, Vec2 to) {
    // Just wide enough not to slip between two edges.
    constexpr double line_radius_m = 1e-6;
    std::vector<const Collider*> near;
    world.colliders_in(Bounds::between(from, to), near);
    return std::ranges::any_of(near, [&](const Collider* collider) {
        if (collider->solidity != Solidity::solid || collider->mobility == Mobility::loose) return false;
        const Shape& shape = collider->shape;
        const bool comes_from_outside =
            collider->body.is_thing() ? nearest(shape, from).distance > 0 : dot(to - from, shape.top()) < 0;
        return comes_from_outside && sweep(shape, from, to - from, line_radius_m).has_value();
    });
}

}  // namespace fox
