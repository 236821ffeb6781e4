#include "prover/search/random_move.hpp"

namespace fox {
namespace {

constexpr int min_flight_ticks = 16;  // A shorter time in the air is only a bump.
constexpr int max_landing_wait_ticks = 50;
constexpr int edge_jump_ticks = 56;
constexpr int dive_ticks = 40;
constexpr double loose_thing_notice_m = 3;
constexpr double rope_notice_m = 16;

// Returns how often a move from here should reach for something.
double grab_chance(const Simulation& simulation) {
    const Vec2 hero = simulation.state().hero.motion.centre;
    double chance = 0;
    for (const Entity& entity : simulation.state().loaded) {
        const EntitySpec& spec = simulation.level().objects[entity.id].spec;
        const double away_m = distance(entity.motion.centre, hero) - spec.size.y / 2;
        if (spec.is_rope && away_m < rope_notice_m) return 0.5;
        if (spec.pushable && away_m < loose_thing_notice_m) chance = 0.12;
    }
    return chance;
}

InputSequence first_inputs(Random& random, const Simulation& simulation, int heading, MoveRange range) {
    const Hero& hero = simulation.state().hero;
    if (hero.mode == HeroMode::in_barrel) return random_barrel_shot(random, heading);
    if (hero.is_holding())
        return random_move_with_load(random, hero.mode == HeroMode::pulling ? -hero.facing : heading);
    const bool grabs = random.chance(grab_chance(simulation));
    if (hero.is_curled() && random.chance(0.8))
        return holding(random_roll(random, hero.facing), grabs ? Input{Button::grab} : Input{});
    if (!grabs && range == MoveRange::all && random.chance(0.06)) return random_wind_up(random, heading);
    return grabs ? random_grab(random, heading) : random_move(random, heading);
}

}  // namespace

RandomMove::RandomMove(Random& random, const Simulation& simulation, int heading, MoveRange range)
    : inputs_(first_inputs(random, simulation, heading, range)),
      jumps_at_an_edge_(random.chance(0.5)),
      landing_wait_ticks_(random.chance(0.7) ? max_landing_wait_ticks : 0),
      air_ticks_(simulation.state().hero.is_supported() ? 0 : min_flight_ticks) {
    const Hero& hero = simulation.state().hero;
    was_in_a_barrel_ = hero.mode == HeroMode::in_barrel;
    if (hero.mode == HeroMode::hanging) swing_.emplace(random, heading);
    if (range == MoveRange::all && !hero.is_holding() && random.chance(hero.is_curled() ? 0.2 : 0.05))
        dives_below_mps_ = random.between(-8, 2);
}

Input RandomMove::hold(Input held) {
    held_ticks_ = std::exchange(held_, held) == held ? held_ticks_ + 1 : 1;
    return held;
}

std::optional<Input> RandomMove::next_on_rope(const Hero& hero) {
    if (!swing_) return held_ticks_ < min_hold_ticks ? std::optional(hold(held_)) : std::nullopt;
    if (const auto held = swing_->next(hero)) return hold(*held);
    inputs_ = InputPlayback(swing_->leap());
    swing_.reset();
    return hold(inputs_.next());
}

void RandomMove::react_to_flight(const Hero& hero) {
    constexpr Input down{Button::down};
    if (air_ticks_ == 1 && held_.horizontal() != 0 && std::exchange(jumps_at_an_edge_, false))
        inputs_ = InputPlayback({{edge_jump_ticks, held_.with({Button::jump})}, {2 * min_hold_ticks, held_}});
    if (air_ticks_ < min_flight_ticks || !dives_below_mps_ || hero.motion.velocity.y > *dives_below_mps_) return;
    dives_below_mps_.reset();
    const Input forward = towards(held_.horizontal());
    inputs_ = InputPlayback({{min_hold_ticks, forward}, {dive_ticks, forward.with(down)}});
}

std::optional<Input> RandomMove::next(const Hero& hero) {
    if (hero.mode == HeroMode::hanging) return next_on_rope(hero);
    const bool is_in_a_barrel = hero.mode == HeroMode::in_barrel;
    if (!std::exchange(was_in_a_barrel_, is_in_a_barrel) && is_in_a_barrel)
        inputs_ = InputPlayback(InputSequence{{2 * min_hold_ticks, Input{}}});
    if (is_in_a_barrel && inputs_.finished()) return std::nullopt;
    const bool is_supported = hero.is_supported();
    has_landed_ = is_supported && (has_landed_ || air_ticks_ >= min_flight_ticks);
    air_ticks_ = is_supported ? 0 : air_ticks_ + 1;
    const bool may_change = held_ticks_ >= min_hold_ticks && !held_.has(Button::jump);
    if (may_change && has_landed_) return std::nullopt;
    if (may_change && !is_in_a_barrel) react_to_flight(hero);
    if (inputs_.finished() && (is_supported || landing_wait_ticks_-- <= 0)) return std::nullopt;
    return hold(inputs_.finished() ? held_ : inputs_.next());
}

}  // namespace fox
