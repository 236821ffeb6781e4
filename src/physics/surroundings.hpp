#pragma once

#include "physics/gait.hpp"
#include "physics/world.hpp"

namespace fox {

// The surfaces that are solid for one walker during one tick.
class Surroundings {
public:
    // A circle that overlaps a one-way platform by more than this is passing through it.
    static constexpr double one_way_tolerance_m = 0.04;

    struct Contact {
        const Collider* collider;
        Vec2 normal;
        double fraction;  // Of the move, for a cast.
        double depth_m;   // For an overlap.
    };

    Surroundings(const World& world, const Gait& gait, Vec2 centre, double reach_m, BodyId standing_on);

    // The radius with which the walker meets things: a little more than its own, so that it never quite touches.
    double radius_m() const { return gait_.radius_m + 0.002; }

    std::optional<Contact> cast(Vec2 from, Vec2 move, const Collider* ignored = nullptr) const;
    // What the circle overlaps, or comes within `margin_m` of.
    std::vector<Contact> contacts(Vec2 centre, double margin_m) const;
    // What a point would meet.
    std::optional<Contact> probe(Vec2 from, Vec2 move) const;
    // Whether a point dropped from `from` would meet walkable ground within `reach_m`.
    bool ground_under(Vec2 from, double reach_m) const;
    const std::vector<const Collider*>& colliders() const { return colliders_; }

private:
    bool blocks(const Collider& collider, Vec2 normal) const;
    std::optional<Contact> first_touch(Vec2 from, Vec2 move, double radius_m, const Collider* ignored) const;

    Gait gait_;
    std::vector<const Collider*> colliders_;
};

}  // namespace fox
