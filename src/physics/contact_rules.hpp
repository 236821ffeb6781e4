#pragma once

#include <box2d/box2d.h>

#include "physics/world.hpp"

namespace fox {

// Every fixture's user data points at its Collider.
void attach(b2FixtureDef& fixture, const Collider& collider);

// Decides which of Box2D's contacts count, and notes the hard ones.
class ContactRules : public b2ContactListener {
public:
    void begin_step(const World::HeroStance& hero);
    const std::vector<Impact>& impacts() const { return impacts_; }

    void PreSolve(b2Contact* contact, const b2Manifold* previous) override;

private:
    bool lets_through(const Collider& surface, const Collider& other, Vec2 normal, double depth_m) const;

    World::HeroStance hero_{};
    std::vector<Impact> impacts_;
};

}  // namespace fox
