#include "support/test_run.hpp"

namespace fox::test {

TestRun::TestRun(const TestLevel& test_level, const Tuning& tuning)
    : tuning_(tuning), level_(level_from(test_level.json(), tuning_)), simulation_(level_, tuning_) {}

TestRun& TestRun::hold(int ticks, Input input) {
    for (int i = 0; i < ticks; ++i) {
        const bool has_landed = count(events::landed) > 0;
        simulation_.tick(input);
        for (const GameEvent& event : simulation_.events()) seen_.push_back(event.type);
        visited_ = visited_.with(feet());
        if (has_landed && !grounded()) ++airborne_ticks_;
        if (after_each_tick) after_each_tick();
    }
    return *this;
}

TestRun& TestRun::hold_until(Input input, const std::function<bool()>& happened) {
    for (int ticks = 0; ticks < 60 * ticks_per_second; ++ticks) {
        tap(input);
        if (happened()) return *this;
    }
    throw std::runtime_error("what the trial waited for never happened");
}

std::pair<Input, int> random_press(Random& random, const Hero& hero) {
    const std::array moves{right,       right,       right + jump,        right + down, left,    left + jump,
                           down + jump, jump,        right + shoot,       lob,          nothing, down,
                           down,        left + down, right + down + jump, look_up};
    const Input move = moves[random.below(moves.size())];
    const bool grabs = random.chance(hero.is_holding() ? 0.8 : 0.3);
    const size_t longest = move.has(Button::down) ? 160 : 70;
    return {grabs ? move + grab : move, 1 + static_cast<int>(random.below(longest))};
}

TestRun& TestRun::mash_buttons(Random& random, int ticks) {
    for (const int end = state().tick + ticks; state().tick < end;) {
        const auto [input, held_ticks] = random_press(random, hero());
        hold(std::min(end - state().tick, held_ticks), input);
    }
    return *this;
}

Shape TestRun::shape(std::string_view name) const {
    const Motion motion = entity(name).motion;
    return level_.objects[id(name)].spec.body_spec(0).shape.transformed(motion.centre, motion.angle_rad);
}

Bounds TestRun::watch(std::string_view name, int ticks, Input input) {
    Bounds passed;
    for (int i = 0; i < ticks; ++i) passed = passed.with(tap(input).centre(name));
    return passed;
}

EntityId TestRun::id(std::string_view name) const {
    for (EntityId id = 0; id < std::ssize(level_.objects); ++id) {
        if (level_.objects[id].name == name) return id;
    }
    throw std::runtime_error("the trial has no such id");
}

}  // namespace fox::test
