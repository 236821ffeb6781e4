#include "prover/search/random_move.hpp"

namespace fox {
namespace {

constexpr int min_flight_ticks = 16;  // A shorter time in the air is only a bump.
constexpr int max_landing_wait_ticks = 50;
constexpr int edge_jump_ticks = 56;

}  // namespace

RandomMove::RandomMove(Random& random, const Hero& hero, int heading)
    : inputs_(hero.is_curled() && random.chance(0.8) ? random_roll(random, hero.facing) : random_move(random, heading)),
      jumps_at_an_edge_(random.chance(0.5)),
      landing_wait_ticks_(random.chance(0.7) ? max_landing_wait_ticks : 0),
      air_ticks_(hero.is_supported() ? 0 : min_flight_ticks) {}

std::optional<Input> RandomMove::next(const Hero& hero) {
    const bool is_supported = hero.is_supported();
    has_landed_ = is_supported && (has_landed_ || air_ticks_ >= min_flight_ticks);
    air_ticks_ = is_supported ? 0 : air_ticks_ + 1;
    const bool may_change = held_ticks_ >= min_hold_ticks && !held_.has(Button::jump);
    if (may_change && has_landed_) return std::nullopt;
    if (may_change && air_ticks_ == 1 && held_.horizontal() != 0 && std::exchange(jumps_at_an_edge_, false))
        inputs_ = InputPlayback({{edge_jump_ticks, held_.with({Button::jump})}, {2 * min_hold_ticks, held_}});
    if (inputs_.finished() && (is_supported || landing_wait_ticks_-- <= 0)) return std::nullopt;
    const Input held = inputs_.finished() ? held_ : inputs_.next();
    held_ticks_ = std::exchange(held_, held) == held ? held_ticks_ + 1 : 1;
    return held;
}

}  // namespace fox
