#pragma once

#include <gtest/gtest.h>

#include "core/random.hpp"
#include "game/simulation.hpp"
#include "support/levels.hpp"

namespace fox::test {

inline constexpr Input nothing{};
inline constexpr Input left{Button::left};
inline constexpr Input right{Button::right};
inline constexpr Input look_up{Button::up};
inline constexpr Input down{Button::down};
inline constexpr Input jump{Button::jump};
inline constexpr Input shoot{Button::shoot};
inline constexpr Input lob{Button::bounce};
inline constexpr Input reset{Button::reset};

constexpr Input operator+(Input a, Input b) {
    return a.with(b);
}

// A run through a small level, told in a player's words.
class Trial {
public:
    explicit Trial(const Sketch& sketch, const Tuning& tuning = shipped_tuning());

    Trial& hold(int ticks, Input input);
    Trial& wait(int ticks) { return hold(ticks, nothing); }
    Trial& tap(Input input) { return hold(1, input); }
    // Throws if it has not happened within a minute.
    Trial& hold_until(Input input, const std::function<bool()>& happened);
    Trial& land() {
        return hold_until(nothing, [&] { return grounded(); });
    }
    Trial& mash_buttons(Random& random, int ticks);

    Simulation& simulation() { return simulation_; }
    const Level& level() const { return level_; }
    const State& state() const { return simulation_.state(); }
    const Hero& hero() const { return state().hero; }
    Vec2 feet() const { return simulation_.hero_feet(); }
    Vec2 velocity() const { return hero().motion.velocity; }
    bool grounded() const { return hero().footing.grounded; }
    bool rising() const { return !grounded() && velocity().y > 10; }
    int deaths() const { return state().progress.deaths; }

    ThingId id(std::string_view name) const;
    bool exists(std::string_view name) const { return current_thing(level_, state(), id(name)).has_value(); }
    Thing thing(std::string_view name) const { return current_thing(level_, state(), id(name)).value(); }
    Vec2 centre(std::string_view name) const { return thing(name).motion.centre; }

    Shape shape(std::string_view name) const;
    // All the places that its centre passes through in this many ticks.
    Bounds watch(std::string_view name, int ticks, Input input = nothing);

    // Since the trial began.
    int count(Event::Type type) const { return static_cast<int>(std::count(seen_.begin(), seen_.end(), type)); }
    const Bounds& visited() const { return visited_; }
    int airborne_ticks() const { return airborne_ticks_; }

    std::function<void()> after_each_tick;

private:
    Tuning tuning_;
    Level level_;
    Simulation simulation_;
    std::vector<Event::Type> seen_;
    Bounds visited_;
    int airborne_ticks_ = 0;
};

}  // namespace fox::test
