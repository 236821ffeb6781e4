#pragma once

#include <compare>

#include "core/ids.hpp"
#include "core/material.hpp"
#include "core/ticks.hpp"
#include "physics/shape.hpp"

namespace fox {

// One body of a thing. Terrain has no thing; its part is the number of a one-way platform, or -1.
struct BodyId {
    ThingId thing = no_thing;
    int part = -1;

    bool is_thing() const { return thing >= 0; }
    // The same for all the pieces of one platform, such as the slats of a bridge.
    BodyId whole() const { return {thing, is_thing() ? 0 : part}; }
    friend bool operator==(BodyId, BodyId) = default;
};

inline constexpr BodyId hero_body{-2, 0};

constexpr BodyId main_body(ThingId thing) {
    return {thing, 0};
}

enum class Solidity {
    solid,
    one_way,
    boundary,  // A level's end: it stops all but shots.
    target,    // It stops shots only.
};

enum class Mobility {
    fixed,
    driven,  // Goes where its rules say, whatever is in the way.
    loose,   // Box2D moves it.
};

// A surface as walkers and shots meet it: where it is now, and how it got there in the last step.
struct Collider {
    Shape shape;
    BodyId body;
    Solidity solidity = Solidity::solid;
    Mobility mobility = Mobility::fixed;
    Vec2 moved;
    double turned_rad = 0;
    bool tramples = false;
    Material material = Material::wood;

    // How far the last step took what was at `point` before it.
    Vec2 carry(Vec2 point) const {
        if (turned_rad == 0) return moved;
        const Vec2 arm = point - (shape.centre - moved);
        return moved + rotated(arm, direction(turned_rad)) - arm;
    }
    Vec2 velocity_at(Vec2 point) const { return (moved + turned_left(point - shape.centre) * turned_rad) / tick_s; }
};

}  // namespace fox
