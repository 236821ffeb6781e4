#pragma once

#include "physics/world.hpp"

namespace fox {

// A point on its way through the tick that the world has just stepped.
struct Flight {
    Vec2 at;
    Vec2 velocity;
    double elapsed = 0;  // The share of the tick that it has flown.
};

struct PointHit {
    double elapsed;  // The share of the tick at which it happens.
    Vec2 at;
    Vec2 normal;
    Vec2 surface_velocity;
    BodyId body;
    Mobility mobility;
    bool is_buried;  // The body has closed over it.
};

// Surfaces are this much fatter for points, and round at the ends, so that rounding opens no crack between them.
inline constexpr double point_skin_m = 0.005;

// Where the flight would meet this collider, which moves during the tick too.
std::optional<PointHit> hit_on(const Collider& collider, const Flight& flight);

// The first of those among all the world's colliders. `scratch` saves an allocation a call.
std::optional<PointHit> first_hit(const World& world, const Flight& flight, std::vector<const Collider*>& scratch,
                                  bool meets_targets = true);

// Moves the flight to the hit and turns it away, keeping this share of its speed into the surface.
void rebound(Flight& flight, const PointHit& hit, double bounce);

// As if the surface stood still, but never too slowly to keep ahead of it. Between a wall and a lift that closes in,
// a true lossless rebound would gain speed without end.
void rebound_evenly(Flight& flight, const PointHit& hit);

}  // namespace fox
