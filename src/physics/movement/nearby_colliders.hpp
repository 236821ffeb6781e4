#pragma once

#include "physics/movement/character_controller.hpp"
#include "physics/world/physics_world.hpp"

namespace fox {

// The surfaces that are solid for one walker during one tick.
class NearbyColliders {
public:
    // A circle that overlaps a one-way platform by more than this is passing through it.
    static constexpr double one_way_tolerance_m = 0.04;

    // A collider that a query found.
    struct Contact {
        const Collider* collider;
        Vec2 normal;
        double fraction;  // For a cast, this is the share of the move before the contact.
        double depth_m;   // For an overlap, this is how deep the circle is in the collider.

        // Returns whether the circle touches a corner of the collider, and not one of its faces.
        bool is_on_a_corner() const {
            const Vec2 local = unrotated(normal, collider->shape.axis);
            return !collider->shape.is_circle() && std::min(std::abs(local.x), std::abs(local.y)) > 0.15;
        }
    };

    NearbyColliders(const PhysicsWorld& world, const GroundMovementSettings& settings, Vec2 centre, double reach_m,
                    BodyId standing_on);

    // Returns the radius used for collisions. It is 2 mm more than the walker's own, so the walker never quite touches.
    double radius_m() const { return settings_.radius_m + 0.002; }

    // Returns the first contact of the walker's circle as it moves.
    std::optional<Contact> cast(Vec2 from, Vec2 move, const Collider* ignored = nullptr) const;
    // Returns everything that the circle overlaps or comes within `margin_m` of.
    std::vector<Contact> contacts(Vec2 centre, double margin_m) const;
    // Returns the first contact of a moving point.
    std::optional<Contact> cast_ray(Vec2 from, Vec2 move) const;
    // Returns whether a point dropped from `from` would meet walkable ground within `reach_m`.
    bool ground_under(Vec2 from, double reach_m) const;
    const std::vector<const Collider*>& colliders() const { return colliders_; }

private:
    bool blocks(const Collider& collider, Vec2 normal) const;
    std::optional<Contact> first_contact(Vec2 from, Vec2 move, double radius_m, const Collider* ignored) const;

    GroundMovementSettings settings_;
    std::vector<const Collider*> colliders_;
};

}  // namespace fox
