#pragma once

#include <box2d/box2d.h>

#include "physics/world.hpp"

namespace fox {

// Decides which of Box2D's contacts count, and notes the hard ones.
class ContactRules : public b2ContactListener {
public:
    void begin_step(const World::HeroStance& hero);
    void end_step();
    const std::vector<Impact>& impacts() const { return impacts_; }
    const std::vector<ThingId>& squeezed() const { return squeezed_; }

    void PreSolve(b2Contact* contact, const b2Manifold* previous) override;

private:
    using Catch = std::pair<BodyId, BodyId>;  // A loose body, and the one-way platform under it.

    bool lets_through(const Collider& surface, const Collider& other, Vec2 normal, double depth_m);

    void note_pressure(const Collider& body, const Collider& other, double depth_m);

    World::HeroStance hero_{};
    std::vector<Impact> impacts_;
    std::vector<Catch> caught_;
    std::vector<Catch> caught_before_;
    std::vector<ThingId> squeezed_;
    std::vector<ThingId> driven_against_;
};

}  // namespace fox
