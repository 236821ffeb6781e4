#pragma once

#include "game/scene.hpp"
#include "physics/stepped_mover.hpp"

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
    Shape touch_area() const {
        return placement.blueprint.touch_area->placed(self.motion.centre, self.motion.angle_rad);
    }
    // Whether no wall, floor or door cuts this point off from it. A touch area may stick through those.
    bool can_reach(Vec2 point) const;
    int ticks_since_rebuild() const { return state.tick - state.rebuilt_tick; }
    // Whether a switch or a plate that names it is on.
    bool is_worked() const;
    // For a machine, which runs by itself if nothing is there to work it.
    bool is_running(bool inverted) const { return placement.sources.empty() || is_worked() != inverted; }

    // Reports an event at its centre.
    void announce(Event::Type type) const;
    // It is back after a death.
    void remove() const;
    void shatter(Event::Type how) const;
    // It is gone for good.
    void collect(Event::Type how) const;
    // For a driven body: where it will be after this tick's step.
    void drive_to(Vec2 centre) const;
    // For a driven box. Returns what it stopped against.
    std::optional<BodyId> move_stepped(Vec2 wanted, const Obstacles& obstacles) const;
    void set_bodiless(bool bodiless) const;
    // For what a level cannot do without: it is at once where the level has it.
    void return_home() const;
};

// Does nothing unless the thing is live.
void strike(const Scene& scene, ThingId id, const Blow& blow);

}  // namespace fox
