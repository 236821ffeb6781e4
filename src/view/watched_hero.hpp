#pragma once

#include "game/sim/simulation.hpp"

namespace fox {

// A simulation as seen by the parts of the view that follow one hero. Its events are only those about him.
class WatchedHero {
public:
    // A simulation converts to its first hero.
    WatchedHero(const Simulation& simulation, int player = 0) : simulation_(simulation), player_(player) {}

    const Level& level() const { return simulation_.level(); }
    const Tuning& tuning() const { return simulation_.tuning(); }
    const GameState& state() const { return simulation_.state(); }
    const PhysicsWorld& world() const { return simulation_.world(); }

    const Hero& hero() const { return state().hero_of(player_); }
    Vec2 hero_feet() const { return hero().motion.centre - up * tuning().hero.radius_m; }
    bool is_in_play() const { return state().is_in_play(hero()); }

    std::vector<GameEvent> events() const {
        std::vector<GameEvent> own = simulation_.events();
        std::erase_if(own, [&](const GameEvent& event) { return event.player != player_; });
        return own;
    }
    bool reported(EventType type) const {
        return std::ranges::any_of(simulation_.events(), [&](const GameEvent& event) {
            return event.type == type && event.player == player_;
        });
    }

private:
    const Simulation& simulation_;
    int player_;
};

}  // namespace fox
