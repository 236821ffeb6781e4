#pragma once

#include <box2d/box2d.h>

#include "physics/world/physics_world.hpp"

namespace fox {

// Disables the Box2D contacts that one-way platforms and the hero's proxy should ignore. It also records hard impacts
// and squeezed bodies.
class ContactListener : public b2ContactListener {
public:
    void begin_step(std::span<const PhysicsWorld::HeroProxy> heroes);
    void end_step();
    const std::vector<Impact>& impacts() const { return impacts_; }
    const std::vector<EntityId>& squeezed() const { return squeezed_; }

    void PreSolve(b2Contact* contact, const b2Manifold* previous) override;

private:
    using RestingPair = std::pair<BodyId, BodyId>;  // A dynamic body, and the one-way platform that it rests on.

    bool lets_through(const Collider& surface, const Collider& other, Vec2 normal, double depth_m);

    void record_pressure(const Collider& body, const Collider& other, double depth_m);

    std::span<const PhysicsWorld::HeroProxy> heroes_;  // This is valid only during a step.
    std::vector<Impact> impacts_;
    std::vector<RestingPair> resting_;
    std::vector<RestingPair> resting_before_;  // The pairs from the previous step.
    std::vector<EntityId> squeezed_;
    std::vector<EntityId> touching_kinematic_;
};

}  // namespace fox
