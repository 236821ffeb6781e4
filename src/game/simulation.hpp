#pragma once

#include <memory>

#include "game/streamer.hpp"

namespace fox {

// Where a run begins. By default: the level's start, with nothing done.
struct Beginning {
    Progress progress;
    std::optional<Vec2> hero_centre;  // Instead of the checkpoint.

    friend bool operator==(const Beginning&, const Beginning&) = default;
};

// The rules of the game. The level and the tuning must outlive it.
class Simulation {
public:
    Simulation(const Level& level, const Tuning& tuning, const Beginning& beginning = {});

    void tick(Input input);
    // Goes on from a copy of a state, in a fresh world.
    void restore(State state);

    const Level& level() const { return level_; }
    const Tuning& tuning() const { return tuning_; }
    const State& state() const { return state_; }
    const World& world() const { return *world_; }
    // Of the last tick.
    const std::vector<Event>& events() const { return events_; }
    bool reported(Event::Type type) const { return std::ranges::count(events_, type, &Event::type) > 0; }

    Vec2 hero_feet() const { return state_.hero.motion.centre - up * tuning_.hero.radius_m; }
    std::vector<Thing> things_in(const Bounds& area) const { return streamer_.things_in(level_, state_, area); }

private:
    Scene scene() { return {level_, tuning_, state_, *world_, events_}; }
    // Rebuilds everything from the level and his progress. Never a snapshot: that could hold a stuck crate.
    void begin(const Beginning& beginning);
    void put_hero(State state, Vec2 centre, int health);
    void advance(Input held, Input pressed);

    const Level& level_;
    const Tuning& tuning_;
    State state_;
    std::unique_ptr<World> world_;
    Streamer streamer_;
    std::vector<Event> events_;
};

}  // namespace fox
