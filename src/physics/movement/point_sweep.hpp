#pragma once

#include "physics/world/physics_world.hpp"

// Collision tests for fast points, such as shots, against colliders that may also be moving.
namespace fox {

// A point that moves during the tick that the world has just stepped.
struct MovingPoint {
    Vec2 at;
    Vec2 velocity;
    double elapsed = 0;  // The share of the tick that has passed, from 0 to 1.
};

// Where and when a moving point hits a collider.
struct PointHit {
    double elapsed;  // The share of the tick at which the hit happens.
    Vec2 at;
    Vec2 normal;
    Vec2 surface_velocity;
    BodyId body;
    BodyType body_type;
    bool is_buried;  // The point is already well inside the body.
};

// For points, surfaces are this much thicker and have round ends, so that rounding errors open no crack between them.
inline constexpr double point_skin_m = 0.005;

// Returns where the point would hit this collider, allowing for the collider's own movement during the tick.
std::optional<PointHit> sweep_point(const Collider& collider, const MovingPoint& point);

// Returns the earliest hit among all the world's colliders. The caller supplies `scratch` to avoid an allocation.
std::optional<PointHit> first_hit(const PhysicsWorld& world, const MovingPoint& point,
                                  std::vector<const Collider*>& scratch, bool include_shots_only = true);

// Moves the point to the hit and bounces it. `bounce` is the share of its speed into the surface that it keeps.
void rebound(MovingPoint& point, const PointHit& hit, double bounce);

// Bounces the point without loss as if the surface were still, but always fast enough to stay ahead of the surface. A
// true elastic bounce would gain speed without limit between a wall and an approaching lift.
void rebound_evenly(MovingPoint& point, const PointHit& hit);

// Returns whether the line from `from` to `to` hits the terrain or a solid body that is not dynamic, such as a door.
// Anything that `from` is already inside does not count, so a half-buried entity can still be reached.
bool is_barrier_between(const PhysicsWorld& world, Vec2 from, Vec2 to);

}  // namespace fox
