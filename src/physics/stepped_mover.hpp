#pragma once

#include "physics/world.hpp"

// Moves an upright box that Box2D does not push: a crusher or a door.
namespace fox {

// About a pixel of the smallest usual window, and exact in binary, so that steps add up with no error.
inline constexpr double mover_step_m = 1.0 / 64;

struct Obstacles {
    bool terrain = true;
    bool bodies = true;
    ThingId except = no_thing;
    std::optional<Shape> also;  // The hero, for what must not crush him.
};

struct SteppedMove {
    Vec2 moved;
    std::optional<BodyId> blocker;
};

// Takes the whole move if its path is clear, and otherwise a step at a time until it is flush. Only whole steps are
// taken: the rest waits in `carry` for the next call, and drawing adds it so that a slow mover looks smooth.
SteppedMove move_stepped(const World& world, const Bounds& box, Vec2 wanted, Vec2& carry, const Obstacles& obstacles);

}  // namespace fox
