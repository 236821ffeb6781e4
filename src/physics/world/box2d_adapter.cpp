#include "physics/world/box2d_adapter.hpp"

#include <bit>

namespace fox {
namespace {

void attach(b2Body& body, b2FixtureDef& fixture, const Collider& collider) {
    fixture.userData.pointer = std::bit_cast<uintptr_t>(&collider);
    // These colliders never support each other, so Box2D can skip those pairs.
    if (collider.collision_mode == CollisionMode::one_way || collider.collision_mode == CollisionMode::terrain_only)
        fixture.filter.groupIndex = -1;
    body.CreateFixture(&fixture);
}

template <class Definition>
void create_joint(Definition& joint, b2Body& a, Vec2 anchor_a, b2Body& b, Vec2 anchor_b) {
    joint.bodyA = &a;
    joint.bodyB = &b;
    joint.localAnchorA = to_box2d(anchor_a);
    joint.localAnchorB = to_box2d(anchor_b);
    a.GetWorld()->CreateJoint(&joint);
}

}  // namespace

const Collider& collider_of(b2Fixture& fixture) {
    return *std::bit_cast<const Collider*>(fixture.GetUserData().pointer);
}

void add_fixture(b2Body& body, const BodySpec& spec, const Collider& collider) {
    b2CircleShape circle;
    b2PolygonShape box;
    b2FixtureDef fixture;
    const Shape& shape = spec.shape;
    if (shape.is_circle()) {
        circle.m_radius = static_cast<float>(shape.radius);
        fixture.shape = &circle;
    } else {
        box.SetAsBox(static_cast<float>(shape.half.x), static_cast<float>(shape.half.y));
        fixture.shape = &box;
    }
    const double area = shape.is_circle() ? pi * shape.radius * shape.radius : 4 * shape.half.x * shape.half.y;
    fixture.density = static_cast<float>(spec.mass_kg / area);
    fixture.friction = static_cast<float>(spec.friction);
    fixture.restitution = static_cast<float>(spec.bounce);
    attach(body, fixture, collider);
    if (spec.inertia_scale == 1) return;
    // Avoid GetMassData(), whose signature differs between Box2D 2.4.1 and 2.4.2.
    const b2MassData mass{body.GetMass(), body.GetLocalCenter(),
                          body.GetInertia() * static_cast<float>(spec.inertia_scale)};
    body.SetMassData(&mass);
}

void add_edge(b2Body& body, const TerrainEdge& edge, double friction) {
    b2EdgeShape shape;  // Box2D's solid side is to the right, so the points go in backwards.
    shape.SetOneSided(to_box2d(edge.after), to_box2d(edge.to), to_box2d(edge.from), to_box2d(edge.before));
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.friction = static_cast<float>(friction);
    attach(body, fixture, edge.collider);
}

void add_joint(b2Body& a, Vec2 anchor_a, b2Body& b, const JointSpec& spec) {
    if (spec.type == JointSpec::Type::hinge) {
        b2RevoluteJointDef hinge;
        hinge.enableLimit = spec.limit_rad > 0;
        hinge.upperAngle = static_cast<float>(spec.limit_rad);
        hinge.lowerAngle = -hinge.upperAngle;
        return create_joint(hinge, a, anchor_a, b, spec.anchor_b);
    }
    b2DistanceJointDef rope;
    rope.length = rope.maxLength = static_cast<float>(spec.length_m);
    rope.minLength = spec.type == JointSpec::Type::rod ? rope.length : 0;
    create_joint(rope, a, anchor_a, b, spec.anchor_b);
}

}  // namespace fox
