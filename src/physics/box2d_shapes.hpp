#pragma once

#include <box2d/box2d.h>

#include "physics/body.hpp"
#include "physics/terrain.hpp"

// Our descriptions of bodies, edges and joints, made into Box2D's.
namespace fox {

// Each fixture keeps a pointer to its Collider, which must stay where it is.
void add_fixture(b2Body& body, const BodySpec& spec, const Collider& collider);
void add_edge(b2Body& body, const Edge& edge, double friction);
const Collider& collider_of(b2Fixture& fixture);

// The anchors are in each body's own frame.
void add_joint(b2Body& a, Vec2 anchor_a, b2Body& b, const JointSpec& spec);

}  // namespace fox
