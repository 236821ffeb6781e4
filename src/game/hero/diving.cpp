#include "game/entities/entity_context.hpp"
#include "game/hero/moves.hpp"

namespace fox {
namespace {

// A hero who drifts uphill more slowly than this still takes the slope downhill.
constexpr double max_uphill_drift_mps = 2;

// Hits what the hero has landed on, and returns whether that broke it.
bool slam(const GameContext& context, const WalkResult::Collision& ground) {
    const Vec2 at = context.hero_contact_point();
    context.report({events::dive_slammed, at, ground.normal, ground.speed_mps});
    if (!ground.body.is_entity()) return false;
    hit_entity(context, ground.body.entity, {HitInfo::Cause::slam, at, -up, ground.speed_mps});
    return context.world.collider(ground.body) == nullptr;
}

}  // namespace

void begin_dive(const GameContext& context) {
    Hero& hero = context.hero;
    Vec2& velocity = hero.motion.velocity;
    // Any rise that is left is thrown away, so the best dive begins at the top of a flight or after it.
    hero.dive = {hero.motion.centre.y, length({velocity.x, std::min(0.0, velocity.y)})};
    velocity.y = std::min(velocity.y, -context.tuning.dive.speed_mps);
    hero.air = AirKind::fall;
    hero.coyote_ticks = 0;
    context.report({events::dived, hero.motion.centre, unit_or(velocity, -up)});
}

void steer_diving(const GameContext& context, HeroInput input) {
    jump_if_pressed(context, input);
    steer_and_fall(context.hero, input.held, context.tuning);
}

// A dive drops faster than a fall, but it pays out only the speed that a fall from the same height would have.
void land_from_dive(const GameContext& context, Vec2 velocity, const WalkResult::Collision& ground) {
    Hero& hero = context.hero;
    const Tuning& tuning = context.tuning;
    const double drop_m = std::max(0.0, hero.dive.y - hero.motion.centre.y);
    const double across_mps = velocity.x - hero.ground.ground_velocity.x;
    const double start_mps = std::max(hero.dive.speed_mps, std::abs(across_mps));
    const double earned_mps = std::sqrt(start_mps * start_mps + 2 * tuning.world.gravity_mps2 * drop_m);
    const double fall_mps = std::sqrt(earned_mps * earned_mps - across_mps * across_mps);
    const double along_mps = dot({across_mps, -fall_mps}, hero.ground.tangent());

    const int downhill = sign(ground.normal.x);
    const double slope_deg = degrees(arc_sine(std::min(1.0, std::abs(ground.normal.x))));
    const bool goes_downhill = across_mps * downhill > -max_uphill_drift_mps;
    const Tuning::Dive& settings = tuning.dive;
    const double share = goes_downhill ? saturate((slope_deg - settings.flat_deg) / settings.slope_range_deg) : 0;
    hero.ground.speed_mps =
        std::clamp(mix(along_mps, downhill * earned_mps, share), -tuning.roll.top_speed_mps, tuning.roll.top_speed_mps);
    hero.motion.velocity = hero.ground.ground_velocity + hero.ground.tangent() * hero.ground.speed_mps;
    if (share > 0) {
        context.report({events::dive_sped, context.hero_contact_point(), hero.ground.tangent() * downhill,
                        std::abs(hero.ground.speed_mps)});
    }
    // A tilted seesaw or crate is a slope too, but it still takes the blow.
    if ((share == 0 || ground.body.is_entity()) && slam(context, ground))
        return launch(hero.motion, hero.ground, velocity);
    hero.set_mode(HeroMode::rolling);
}

}  // namespace fox
