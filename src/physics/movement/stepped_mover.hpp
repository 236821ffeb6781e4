#pragma once

#include "physics/world/physics_world.hpp"

// Moves an axis-aligned box that Box2D does not push, such as a crusher or a door.
namespace fox {

// A step is about one pixel in the smallest usual window. It is exact in binary, so steps add up with no error.
inline constexpr double mover_step_m = 1.0 / 64;

// Says what can block the box.
struct ObstacleFilter {
    bool terrain = true;
    bool bodies = true;
    EntityId except = no_entity;
    std::span<const Collider> heroes;  // Set these for a box that must stop at a hero instead of crushing him.
};

// How far the box moved, and what stopped it.
struct SteppedMoveResult {
    Vec2 moved;
    std::optional<BodyId> blocker;
};

// Makes the whole move if the path is clear, and otherwise moves a step at a time until the box is blocked. Only whole
// steps are taken. The rest is stored in `remainder` for the next call, and drawing adds it so that slow movement looks
// smooth.
SteppedMoveResult move_stepped(const PhysicsWorld& world, const Bounds& box, Vec2 wanted, Vec2& remainder,
                               const ObstacleFilter& obstacles);

}  // namespace fox
