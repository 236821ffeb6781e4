#pragma once

#include "game/scene.hpp"

namespace fox {

// The scene as one thing sees it, and what it can do there.
class TickContext : public Scene {
public:
    TickContext(const Scene& scene, Thing& thing) : Scene(scene), self(thing), placement(level.objects[thing.id]) {}

    Thing& self;
    const Placement& placement;

    Vec2 feet() const { return self.motion.centre - up * (placement.blueprint.size.y / 2); }
    Gait gait() const { return tuning.gait(placement.blueprint.size.y / 2); }
    // In `touch`: whether this is the first tick of it.
    bool just_touched() const { return !self.touching_hero; }
    // Whether a switch that names it is on.
    bool is_worked() const;

    // Reports an event at its centre.
    void announce(Event::Type type) const;
    // It is back after a death.
    void remove() const;
    // It is gone for good.
    void collect() const;
    // For a driven body: where it will be after this tick's step.
    void drive_to(Vec2 centre) const;
    // For a walker: turns at walls and ledges.
    void patrol(double speed_mps) const;
    // For an enemy that the hero touches: he stomps it from above, and is hurt from any other side.
    void meet_hero() const;
    void strike(const Blow& blow) { placement.kind->hit(*this, blow); }
};

}  // namespace fox
