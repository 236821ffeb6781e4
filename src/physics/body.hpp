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
};

}  // namespace fox
