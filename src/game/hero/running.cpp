#include "game/hero/moves.hpp"

namespace fox {
namespace {

void run(Hero& hero, int heading, const Tuning& tuning) {
    double& speed = hero.ground.speed_mps;
    const double forward = std::clamp(speed * heading, 0.0, tuning.roll.top_speed_mps);
    const double wanted = hero.is_carrying() ? tuning.grab.carry_speed_mps : tuning.hero.run_speed_mps;
    const double rate = forward > wanted ? tuning.hero.slowing_mps2 : tuning.hero.ground_acceleration_mps2;
    speed = heading * approach(forward, wanted, rate * tick_s);
}

void slide(Hero& hero, int heading, const Tuning& tuning) {
    const Tuning::Ice& settings = tuning.ice;
    double& speed = hero.ground.speed_mps;
    const double before_mps = std::abs(speed);
    speed -= tuning.world.gravity_mps2 * settings.slope_share * hero.ground.tangent().y * tick_s;
    if (heading == 0) {
        speed = approach(speed, 0, settings.slowing_mps2 * tick_s);
    } else if (speed * heading < tuning.hero.run_speed_mps) {
        speed = approach(speed, heading * tuning.hero.run_speed_mps, settings.acceleration_mps2 * tick_s);
    }
    // A slope adds nothing above the limit, and speed from a roll or a throw fades there as it does in a run.
    const double most_mps = std::max(settings.top_speed_mps, before_mps - tuning.hero.slowing_mps2 * tick_s);
    speed = std::clamp(speed, -most_mps, most_mps);
}

}  // namespace

void steer_on_foot(const GameContext& context, HeroInput input) {
    Hero& hero = context.hero;
    // He stands still to set a load down, so that it is not rammed into whatever is ahead.
    const int heading = hero.grab.lowering_ticks > 0 ? 0 : input.heading();
    if (hero.ground.on_ice()) {
        slide(hero, heading, context.tuning);
    } else if (hero.ground.grounded) {
        run(hero, heading, context.tuning);
    }
    jump_if_pressed(context, input);
    if (!hero.ground.grounded) steer_and_fall(hero, input.held, context.tuning);
}

void restore_blocked_speed(Hero& hero, int heading) {
    KeptSpeed& kept = hero.kept;
    count_down(kept.blocked_ticks);
    if (heading != sign(kept.blocked_mps)) kept.blocked_ticks = 0;
    if (kept.blocked_ticks > 0)
        (hero.ground.grounded ? hero.ground.speed_mps : hero.motion.velocity.x) = kept.blocked_mps;
}

void track_blocked_speed(const GameContext& context, Vec2 velocity_before, const WalkResult& walk_result) {
    constexpr double earned_share = 1.05;
    constexpr double level_enough_y = 0.7;
    Hero& hero = context.hero;
    KeptSpeed& kept = hero.kept;
    if (walk_result.wall) kept.forward_mps = 0;
    // An entity takes the speed for good, because it may have been pushed or broken by it.
    const bool met_terrain = walk_result.wall && !walk_result.wall->body.is_entity();
    // The speed is horizontal, so it cannot be given back along a steep or a moving surface, or to a swing or a dive.
    const bool moves_across = (hero.mode == HeroMode::on_foot || hero.mode == HeroMode::rolling) &&
                              !walk_result.landing && hero.ground.ground_velocity == Vec2{} &&
                              hero.ground.normal.y > level_enough_y;
    const bool is_blocked = met_terrain && moves_across;
    if (!is_blocked) {
        kept.blocked_ticks = 0;
    } else if (kept.blocked_ticks == 0 &&
               std::abs(velocity_before.x) > earned_share * context.tuning.hero.run_speed_mps) {
        kept.blocked_mps = velocity_before.x;
        kept.blocked_ticks = ticks_in(context.tuning.hero.bump_s) + 1;
    }
}

}  // namespace fox
