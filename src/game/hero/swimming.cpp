#include "game/hero/moves.hpp"
#include "physics/movement/nearby_colliders.hpp"

namespace fox {
namespace {

constexpr double floating_depth_m = 0.1;  // The depth of the hero's centre when he floats.
constexpr double wading_depth_m = 0.2;
constexpr double jumping_depth_m = 0.6;
constexpr double lift_off_mps = 2;
constexpr double rise_per_s = 6;  // His speed towards the surface, for each metre he is from it.

double depth_of(const Hero& hero) {
    return hero.swim.surface_y - hero.motion.centre.y;
}

// A roll skips only if it meets the water at less than about 40 degrees.
constexpr double max_skip_slope = 0.85;
constexpr double skip_bounce = 0.6;
constexpr double min_skip_rise_mps = 4;

// The hero cannot dive, so he could float up into a pocket under a roof and never get out. There, Down takes him lower.
bool is_held_under(const GameContext& context) {
    constexpr double farthest_roof_m = 2;
    const Vec2 centre = context.hero.motion.centre;
    const double way_up_m = std::min(depth_of(context.hero) - floating_depth_m, farthest_roof_m);
    if (way_up_m < wading_depth_m) return false;
    return NearbyColliders(context.world, hero_movement_settings(context), centre, way_up_m, {})
        .cast(centre, up * way_up_m)
        .has_value();
}

bool can_skip(const Hero& hero, const Tuning& tuning) {
    const Vec2 velocity = hero.motion.velocity;
    // In shallow water he rolls on along the bottom.
    const bool is_at_the_surface =
        depth_of(hero) < wading_depth_m && (!hero.ground.grounded || depth_of(hero) > -wading_depth_m / 2);
    return hero.mode == HeroMode::rolling && is_at_the_surface && std::abs(velocity.x) >= tuning.water.skip_speed_mps &&
           velocity.y < 0 && -velocity.y < max_skip_slope * std::abs(velocity.x);
}

void skip(const GameContext& context) {
    Hero& hero = context.hero;
    const Vec2 velocity = hero.motion.velocity;
    context.report({events::skipped, {hero.motion.centre.x, hero.swim.surface_y}, up, length(velocity)});
    launch(hero.motion, hero.ground,
           {velocity.x * context.tuning.water.skip_share, std::max(min_skip_rise_mps, -velocity.y * skip_bounce)});
    hero.air = AirKind::flight;
    hero.kept = {};
    hero.coyote_ticks = ticks_in(context.tuning.jump.coyote_s);
    hero.last_ground_normal = up;
}

}  // namespace

bool meet_water(const GameContext& context) {
    Hero& hero = context.hero;
    if (!std::exchange(hero.swim.touched, false)) return false;
    if (can_skip(hero, context.tuning)) skip(context);
    const bool skips_out = hero.air == AirKind::flight && !hero.ground.grounded && depth_of(hero) < wading_depth_m;
    if ((hero.is_jumping() || skips_out) && hero.motion.velocity.y > 0) return false;
    const double least_depth_m = hero.ground.grounded ? wading_depth_m : hero.is_swimming() ? -floating_depth_m : 0;
    return depth_of(hero) > least_depth_m;
}

void begin_swimming(Hero& hero) {
    hero.air = AirKind::fall;
    hero.kept = {};
}

void steer_swimming(const GameContext& context, HeroInput input) {
    Hero& hero = context.hero;
    const std::optional<Vec2> bottom =
        hero.ground.grounded ? std::optional(unit_or(hero.motion.centre - hero.ground.point, up)) : std::nullopt;
    // Launch him upward, or a bank that he paddles into would catch him again at once.
    if (hero.ground.grounded)
        launch(hero.motion, hero.ground, {hero.motion.velocity.x, std::max(hero.motion.velocity.y, lift_off_mps)});
    jump_if_pressed(context, input);
    if (!hero.is_swimming()) return steer_and_fall(hero, input.held, context.tuning);
    const Tuning::Water& water = context.tuning.water;
    const bool ducks = input.held.has(Button::down) && is_held_under(context);
    const double rise_mps = std::min((depth_of(hero) - floating_depth_m) * rise_per_s, water.paddle_speed_mps);
    const Vec2 wanted{hero.swim.current_mps + input.heading() * water.paddle_speed_mps,
                      ducks ? -water.paddle_speed_mps : rise_mps};
    hero.motion.velocity = mix(hero.motion.velocity, wanted, water.hero_drag_per_s * tick_s);
    // A current that presses him on to a slope would land him there again in every tick.
    if (bottom && dot(hero.motion.velocity, *bottom) < lift_off_mps / 2)
        hero.motion.velocity = along_surface(hero.motion.velocity, *bottom) + *bottom * (lift_off_mps / 2);
}

bool can_jump_from_water(const Hero& hero) {
    return hero.is_swimming() && depth_of(hero) < jumping_depth_m;
}

}  // namespace fox
