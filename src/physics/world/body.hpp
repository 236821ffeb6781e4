#pragma once

#include <compare>
#include <vector>

#include "core/entity_id.hpp"
#include "core/material.hpp"
#include "core/ticks.hpp"
#include "physics/geometry/shape.hpp"

namespace fox {

// Identifies one of an entity's bodies. For terrain, `entity` is no_entity and `part` is the number of a one-way
// platform, or -1.
struct BodyId {
    EntityId entity = no_entity;
    int part = -1;

    static constexpr EntityId hero_entity = -2;  // For a hero, `part` is the number of his player.

    bool is_entity() const { return entity >= 0; }
    bool is_hero() const { return entity == hero_entity; }
    // Returns an id that all the parts of one platform share, such as the slats of a bridge.
    BodyId whole() const { return {entity, is_entity() ? 0 : part}; }
    friend bool operator==(BodyId, BodyId) = default;
};

constexpr BodyId hero_body(int player) {
    return {BodyId::hero_entity, player};
}

constexpr BodyId main_body(EntityId entity) {
    return {entity, 0};
}

// Says what a collider blocks.
enum class CollisionMode {
    solid,
    one_way,   // It blocks only from above.
    boundary,  // This is the end of a level, which blocks everything but shots.
    shots_only,
    terrain_only,  // It blocks nothing, and only solid things that never move block it.
};

// Box2D's three types of body.
enum class BodyType {
    fixed,      // It never moves.
    kinematic,  // The rules move it, whatever is in the way.
    dynamic,    // Box2D moves it.
};

// A surface that walkers and shots can hit. It holds the current shape, and how that moved in the last step.
struct Collider {
    Shape shape;
    BodyId body;
    CollisionMode collision_mode = CollisionMode::solid;
    BodyType body_type = BodyType::fixed;
    Vec2 moved;
    double turned_rad = 0;
    bool tramples = false;  // See BodySpec::tramples.
    Material material = Material::wood;
    double belt_mps =
        0;  // The speed at which its top slides to the right without the body moving, as a conveyor's does.

    Vec2 belt_velocity_at(Vec2 point) const {
        return {belt_mps != 0 && point.y > shape.centre.y + shape.half.y - 0.01 ? belt_mps : 0, 0};
    }

    // Returns how far the last step moved the part of the body that was at `point` before the step. That is the
    // centre's movement, plus the change in the arm from the old centre as it turned.
    Vec2 displacement_at(Vec2 point) const {
        if (turned_rad == 0) return belt_mps == 0 ? moved : moved + belt_velocity_at(point + moved) * tick_s;
        const Vec2 arm = point - (shape.centre - moved);
        return moved + rotated(arm, direction(turned_rad)) - arm;
    }
    // Returns the velocity of a point on the body: v + ω × r, where r is the arm from the centre.
    Vec2 velocity_at(Vec2 point) const {
        return (moved + turned_left(point - shape.centre) * turned_rad) / tick_s + belt_velocity_at(point);
    }
};

// A body's position and velocity.
struct Motion {
    Vec2 centre;
    Vec2 velocity;
    double angle_rad = 0;
    double spin_radps = 0;
    bool awake = true;

    friend bool operator==(const Motion&, const Motion&) = default;
};

// Describes a body to create.
struct BodySpec {
    Shape shape;  // This must be an axis-aligned box or a circle, centred on the origin.
    BodyType body_type = BodyType::fixed;
    CollisionMode collision_mode = CollisionMode::solid;
    double mass_kg = 1;
    double friction = 0.7;
    double bounce = 0;
    double drag_per_s = 0;
    double spin_drag_per_s = 0;
    double inertia_scale = 1;  // Above 1, the body is harder to turn than its shape implies.
    double buoyancy = 2.2;     // The upward force under water, as a multiple of the body's weight.
    bool tramples = false;     // The body does not stop against the hero.
};

// Describes a joint between two bodies of one entity. `a` and `b` are their part numbers.
struct JointSpec {
    enum class Type { hinge, rope, rod };
    // Use this as `a` to join `b` to a point that never moves. `anchor_a` is then measured from the object's centre in
    // the level.
    static constexpr int fixed = -1;

    Type type;
    int a = fixed;
    int b = 0;
    Vec2 anchor_a;
    Vec2 anchor_b;
    double length_m = 0;
    double limit_rad = 0;  // How far a hinge can turn each way, or 0 for no limit.
};

}  // namespace fox
