#pragma once

#include "physics/surroundings.hpp"

// The controller of everything that walks: a circle that is swept through the world, so it cannot pass through,
// slide or shake. The rules choose Footing::speed_mps on the ground and Motion::velocity in the air.
namespace fox {

struct Footing {
    bool grounded = false;
    bool on_one_way = false;
    bool overhanging = false;  // Held by a corner, with nothing under his centre.
    Material material = Material::earth;
    BodyId body;
    Vec2 normal = up;
    Vec2 point;
    Vec2 ground_velocity;
    double speed_mps = 0;  // Along the ground, to the right.

    bool on_ice() const { return grounded && material == Material::ice; }
    Vec2 tangent() const { return turned_right(normal); }
    friend bool operator==(const Footing&, const Footing&) = default;
};

// What happened during one move.
struct Stride {
    struct Bump {
        BodyId body;
        Vec2 normal;
        double speed_mps;
    };

    std::optional<Bump> wall;
    std::optional<Bump> landing;
    bool pinned = false;  // Something has moved into him that he could not get out of.
    bool crushed = false;
};

// Moves a walker by one tick. Call it after the world's step.
Stride walk(Motion& motion, Footing& footing, const Gait& gait, const World& world);

void launch(Motion& motion, Footing& footing, Vec2 velocity);

// Lets go of a one-way platform. It fails where solid ground also holds him.
bool drop_through(Motion& motion, Footing& footing, const Gait& gait, const World& world);

// Whether there is ground to walk on a body's width ahead.
bool ground_ahead(const Motion& motion, const Footing& footing, int heading, const Gait& gait, const World& world);

}  // namespace fox
