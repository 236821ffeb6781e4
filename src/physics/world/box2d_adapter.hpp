#pragma once

#include <box2d/b2_collision.h>
#include <box2d/box2d.h>

#include "core/math/bounds.hpp"
#include "physics/terrain/terrain.hpp"
#include "physics/world/body.hpp"

// Converts our vectors, bodies, edges and joints to Box2D's.
namespace fox {

inline b2Vec2 to_box2d(Vec2 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}
inline b2AABB to_box2d(const Bounds& bounds) {
    return {to_box2d(bounds.min), to_box2d(bounds.max)};
}
inline Vec2 from_box2d(b2Vec2 v) {
    return {v.x, v.y};
}

// Each fixture stores a pointer to its Collider, so the Collider must stay at the same address.
void add_fixture(b2Body& body, const BodySpec& spec, const Collider& collider);
void add_edge(b2Body& body, const TerrainEdge& edge, double friction);
const Collider& collider_of(b2Fixture& fixture);

// The anchors are in each body's own frame.
void add_joint(b2Body& a, Vec2 anchor_a, b2Body& b, const JointSpec& spec);

}  // namespace fox
