#pragma once

#include "game/scene.hpp"

namespace fox {

// Something that springs, water, wind and blasts can move: a walker, or one loose body.
struct Movable {
    Thing& thing;
    BodyId body;
    Shape shape;
    const BodySpec& spec;
    bool walks;

    Motion& motion() const { return body.part == 0 ? thing.motion : thing.parts[body.part - 1]; }
};

// Those that touch the area, in id order.
std::vector<Movable> movables_in(const Scene& scene, const Shape& area);

// Whatever its mass. A walker that is sent upward leaves the ground.
void add_velocity(const Scene& scene, const Movable& movable, Vec2 change);

// Whether a wall, a floor or a door stands between the point and the nearest part of the shape.
bool is_sheltered(const Scene& scene, const Shape& shape, Vec2 from);

// Strikes each thing in the area but `except`, solid or not, unless it is sheltered from the blow.
void strike_all_in(const Scene& scene, const Shape& area, ThingId except, const Blow& blow);

}  // namespace fox
