#include "prover/search/random_swing.hpp"

namespace fox {
namespace {

constexpr int longest_swing_ticks = 12 * ticks_per_second;
// A swing that is slower than this is about to turn.
constexpr double turning_mps = 0.5;

}  // namespace

RandomSwing::RandomSwing(Random& random, int heading)
    : heading_(heading),
      climb_{random.chance(0.5) ? Button::up : Button::down},
      climb_ticks_(random.chance(0.6) ? 0 : min_hold_ticks + static_cast<int>(random.below(240))),
      turns_left_(random.chance(0.4) ? 0 : 2 * static_cast<int>(1 + random.below(3))),
      leap_slope_(random.between(0.1, 1)),
      pumping_(heading) {
    // Grab may stay held, to catch another rope.
    const Input flying = random.chance(0.5) ? towards(heading).with({Button::grab}) : towards(heading);
    leap_ = {{2 * min_hold_ticks, towards(heading).with({Button::grab, Button::jump})}, {100, flying}};
}

std::optional<Input> RandomSwing::next(const Hero& hero) {
    constexpr Input grab{Button::grab};
    if (++ticks_ <= climb_ticks_) return grab.with(climb_);
    const Vec2 velocity = hero.motion.velocity;
    const bool may_change = pumping_ticks_++ >= min_hold_ticks;
    const bool has_turned = velocity.x * pumping_ < 0 && pumping_ticks_ > 3 * min_hold_ticks;
    const bool is_at_the_end = velocity.x * pumping_ < turning_mps && pumping_ticks_ > 2 * min_hold_ticks;
    const bool rises_enough = velocity.x * heading_ > turning_mps && velocity.y > leap_slope_ * std::abs(velocity.x);
    const bool is_last_swing = turns_left_ <= 0 && pumping_ == heading_;
    if (may_change && ((is_last_swing && (rises_enough || is_at_the_end)) || ticks_ > longest_swing_ticks))
        return std::nullopt;
    if (has_turned) {
        pumping_ = -pumping_;
        pumping_ticks_ = 1;
        --turns_left_;
    }
    return grab.with(towards(pumping_));
}

}  // namespace fox
