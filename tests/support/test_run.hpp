#pragma once

#include <gtest/gtest.h>

#include "core/math/random.hpp"
#include "game/sim/simulation.hpp"
#include "support/test_levels.hpp"

namespace fox::test {

inline constexpr Input nothing{};
inline constexpr Input left{Button::left};
inline constexpr Input right{Button::right};
inline constexpr Input look_up{Button::up};
inline constexpr Input down{Button::down};
inline constexpr Input jump{Button::jump};
inline constexpr Input shoot{Button::shoot};
inline constexpr Input lob{Button::bounce};
inline constexpr Input grab{Button::grab};
inline constexpr Input reset{Button::reset};

constexpr Input operator+(Input a, Input b) {
    return a.with(b);
}

// Returns the input of two players.
constexpr Input both(Input first, Input second) {
    return first.with_second_player(second);
}
inline constexpr Input both_idle = both(nothing, nothing);

// Returns what a player who mashes buttons might hold next, and for how many ticks.
std::pair<Input, int> random_press(Random& random, const Hero& hero);

// Plays a small level through the actions that a player would take.
class TestRun {
public:
    explicit TestRun(const TestLevel& test_level, const Tuning& tuning = shipped_tuning());

    TestRun& hold(int ticks, Input input);
    TestRun& wait(int ticks) { return hold(ticks, nothing); }
    TestRun& tap(Input input) { return hold(1, input); }
    // Throws if the condition is not met within a minute of game time.
    TestRun& hold_until(Input input, const std::function<bool()>& happened);
    TestRun& land() {
        return hold_until(nothing, [&] { return grounded(); });
    }
    // Stands, winds up fully, and launches the roll.
    TestRun& wind_up(Input way = right) { return land().wait(2).hold(80, down).tap(way + down); }
    TestRun& mash_buttons(Random& random, int ticks);

    Simulation& simulation() { return simulation_; }
    const Level& level() const { return level_; }
    const GameState& state() const { return simulation_.state(); }
    const Hero& hero() const { return state().hero; }
    const Hero& second() const { return state().hero_of(1); }
    Vec2 second_feet() const { return second().motion.centre - up * tuning_.hero.radius_m; }
    Vec2 feet() const { return simulation_.hero_feet(); }
    Vec2 velocity() const { return hero().motion.velocity; }
    double speed() const { return length(velocity()); }
    bool grounded() const { return hero().ground.grounded; }
    bool rising() const { return !grounded() && velocity().y > 10; }
    int deaths() const { return state().progress.deaths; }

    EntityId id(std::string_view name) const;
    bool exists(std::string_view name) const { return current_entity(level_, state(), id(name)).has_value(); }
    Entity entity(std::string_view name) const { return current_entity(level_, state(), id(name)).value(); }
    Vec2 centre(std::string_view name) const { return entity(name).motion.centre; }

    Shape shape(std::string_view name) const;
    // Plays this many ticks, and returns the bounds of the path of the entity's centre.
    Bounds watch(std::string_view name, int ticks, Input input = nothing);

    // Returns how many events of this type have happened since the run began.
    int count(EventType type) const { return static_cast<int>(std::count(seen_.begin(), seen_.end(), type)); }
    // Returns the bounds of the path of the hero's feet.
    const Bounds& visited() const { return visited_; }
    // Returns the ticks that the hero has spent in the air since first landing.
    int airborne_ticks() const { return airborne_ticks_; }

    std::function<void()> after_each_tick;

private:
    Tuning tuning_;
    Level level_;
    Simulation simulation_;
    std::vector<EventType> seen_;
    Bounds visited_;
    int airborne_ticks_ = 0;
};

}  // namespace fox::test
