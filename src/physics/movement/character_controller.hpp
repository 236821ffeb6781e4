#pragma once

#include <optional>
#include <span>

#include "core/math/vec2.hpp"
#include "physics/world/physics_world.hpp"

// The character controller that moves the hero and every other walker. A walker is a circle that our own code sweeps
// through the world instead of Box2D, so it cannot pass through walls, slide down slopes or jitter. The rules set
// GroundContact::speed_mps on the ground and Motion::velocity in the air.
namespace fox {

// A walker's size, and how it follows the ground.
struct GroundMovementSettings {
    double radius_m;
    double min_ground_normal_y;    // The cosine of the steepest walkable slope.
    double snap_m;                 // How far the walker is pulled down to stay on a hill.
    double corner_nudge_m;         // How far a jump may shift sideways to clear a ceiling's corner.
    double bump_m = 0;             // A fast walker hops over anything that is this low.
    double bump_gravity_mps2 = 0;  // The hop costs as much speed as a climb under this gravity.
    double gravity_mps2 = 0;  // If this is set, a slide down a steep face gains only the speed that its drop gives.
    EntityId ignored_entity = no_entity;
    bool ignores_one_way = false;
    std::span<const Collider> own_colliders;  // These are solid for this walker alone.
    const Collider* own_platform = nullptr;   // So is this one-way platform, which may move.

    bool can_stand_on(Vec2 normal) const { return normal.y >= min_ground_normal_y; }
};

// How a rolling ball keeps to surfaces. Unlike a walker, it follows walls and ceilings, and it flies off crests.
struct BallSettings {
    double gravity_mps2;        // This holds it to a crest.
    double ceiling_speed_mps;   // It falls from a level ceiling below this speed.
    double smooth_bend_cosine;  // A gentler bend costs no speed.
    double wall_bend_cosine;    // A sharper bend is a wall.
    bool catches_walls;         // Whether it starts to roll along a wall or a ceiling that it grazes in the air.
};

// Describes the ground that a walker stands on, if any.
struct GroundContact {
    bool grounded = false;
    bool on_one_way = false;
    bool overhanging = false;  // The walker rests on a corner, with no ground under its centre.
    Material material = Material::earth;
    BodyId body;
    Vec2 normal = up;
    Vec2 point;
    Vec2 ground_velocity;
    double speed_mps = 0;  // The walker's speed along tangent(), which points right on a floor and left on a ceiling.

    bool on_ice() const { return grounded && material == Material::ice; }
    Vec2 tangent() const { return turned_right(normal); }
    friend bool operator==(const GroundContact&, const GroundContact&) = default;
};

// What happened during one move.
struct WalkResult {
    // A surface that the walker hit, and the speed of the hit.
    struct Collision {
        BodyId body;
        Vec2 normal;
        double speed_mps;
    };

    std::optional<Collision> wall;
    std::optional<Collision> landing;
    bool pinned = false;   // Something has moved into the walker, which could not get out of the way.
    bool crushed = false;  // The walker is pinned so deeply that it is crushed.
};

// Moves a walker by one tick. Call it after the world's step.
WalkResult move_walker(Motion& motion, GroundContact& ground, const GroundMovementSettings& settings,
                       const PhysicsWorld& world);
// Does the same for a rolling ball.
WalkResult move_ball(Motion& motion, GroundContact& ground, const GroundMovementSettings& settings,
                     const BallSettings& ball, const PhysicsWorld& world);

// Makes the walker airborne with this velocity.
void launch(Motion& motion, GroundContact& ground, Vec2 velocity);

// Drops the walker through the one-way platform that it stands on. Returns false if there is none, or if solid ground
// also supports the walker.
bool drop_through(Motion& motion, GroundContact& ground, const GroundMovementSettings& settings,
                  const PhysicsWorld& world);

// Returns whether there is walkable ground about one radius ahead. `heading` is -1 for left or 1 for right.
bool ground_ahead(const Motion& motion, const GroundContact& ground, int heading,
                  const GroundMovementSettings& settings, const PhysicsWorld& world);

}  // namespace fox
