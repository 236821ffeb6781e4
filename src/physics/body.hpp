#pragma once

#include <vector>

#include "physics/collider.hpp"

namespace fox {

struct Motion {
    Vec2 centre;
    Vec2 velocity;
    double angle_rad = 0;
    double spin_radps = 0;
    bool awake = true;

    friend bool operator==(const Motion&, const Motion&) = default;
};

struct BodySpec {
    Shape shape;  // An upright box or a circle, centred on the origin.
    Mobility mobility = Mobility::fixed;
    Solidity solidity = Solidity::solid;
    double mass_kg = 1;
    double friction = 0.7;
    double bounce = 0;
    double drag_per_s = 0;
    double spin_drag_per_s = 0;
    double inertia_scale = 1;  // Above 1, it is harder to turn than its shape makes it.
    double buoyancy = 2.2;     // Its lift when under water, in weights.
    bool tramples = false;     // It does not stop against the hero.
};

// Ties two bodies of one thing together.
struct JointSpec {
    enum class Type { hinge, rope, rod };
    // In place of body `a`: a point that never moves, measured from the thing's centre as the level has it.
    static constexpr int fixed = -1;

    Type type;
    int a = fixed;
    int b = 0;
    Vec2 anchor_a;
    Vec2 anchor_b;
    double length_m = 0;
    double limit_rad = 0;  // How far a hinge turns each way; 0 for no limit.
};

}  // namespace fox
