#include "game/entities/entity_context.hpp"
#include "game/hero/moves.hpp"

namespace fox {
namespace {

// On a steeper slope the hero stays curled as he comes to a stop, and rolls back down.
constexpr double level_normal_y = 0.985;
// A body that the hero hits flies slightly upward, or friction would stop it at once.
constexpr double scatter_lift = 0.45;
constexpr double scatter_bounce = 0.5;

bool is_on_a_floor(const Hero& hero, const Tuning& tuning) {
    return tuning.walker_settings(tuning.hero.radius_m).can_stand_on(hero.ground.normal);
}

double drag_mps2(const Hero& hero, int push, const Tuning& tuning) {
    const Tuning::Roll& settings = tuning.roll;
    const double speed = std::abs(hero.ground.speed_mps);
    if (push < 0) return settings.brake_mps2;
    const bool holds_speed =
        push > 0 && (speed <= tuning.hero.run_speed_mps || hero.ground.on_ice() || !is_on_a_floor(hero, tuning));
    return (holds_speed ? 0 : settings.drag_mps2) +
           settings.fast_drag_per_s * std::max(0.0, speed - settings.fast_speed_mps) +
           settings.ceiling_drag_mps2 * std::max(0.0, -hero.ground.normal.y);
}

void roll_along(Hero& hero, int heading, const Tuning& tuning) {
    const Tuning::Roll& settings = tuning.roll;
    double& speed = hero.ground.speed_mps;
    // Left and right mean nothing on a wall and swap on a ceiling, so there either of them urges the hero on.
    const int push = is_on_a_floor(hero, tuning) ? heading * sign(speed) : std::abs(heading);
    const double slope = hero.ground.tangent().y;
    const bool climbs = push > 0 && slope * speed > 0;
    const double climb_share = mix(settings.wall_climb_share, settings.climb_share, saturate(2 * hero.ground.normal.y));
    speed -= tuning.world.gravity_mps2 * (climbs ? climb_share : settings.slope_share) * slope * tick_s;
    speed = approach(speed, 0, drag_mps2(hero, push, tuning) * tick_s);
    speed = std::clamp(speed, -settings.top_speed_mps, settings.top_speed_mps);
    if (speed != 0) hero.facing = sign(speed);
}

}  // namespace

double wound_up_speed_mps(const Hero& hero, const Tuning& tuning) {
    const Tuning::WindUp& settings = tuning.wind_up;
    const int least_ticks = ticks_in(settings.least_s);
    if (hero.mode != HeroMode::winding_up || hero.mode_ticks < least_ticks) return 0;
    const double share = (hero.mode_ticks - least_ticks) / std::max(1.0, ticks_in(settings.full_s) - 1.0 * least_ticks);
    return mix(settings.least_speed_mps, settings.full_speed_mps, saturate(share));
}

void steer_winding_up(const GameContext& context, HeroInput input) {
    Hero& hero = context.hero;
    // Down also aims the acorn, and a player who is aiming does not mean to be launched.
    if (input.held.has(Button::bounce)) hero.mode_ticks = 0;
    if (hero.mode_ticks == ticks_in(context.tuning.wind_up.full_s))
        context.report({events::wound_up, context.hero_feet(), hero.ground.normal});
    steer_on_foot(context, input);
}

void launch_wind_up(const GameContext& context) {
    Hero& hero = context.hero;
    const double speed = wound_up_speed_mps(hero, context.tuning);
    hero.ground.speed_mps = hero.facing * speed;
    context.report({events::launched, context.hero_feet(), hero.ground.tangent() * hero.facing, speed});
}

bool keeps_rolling(const Hero& hero, Input held, const Tuning& tuning) {
    const GroundContact& ground = hero.ground;
    // He could not stand on a wall, so he stays curled until he is off it.
    if (ground.grounded && !is_on_a_floor(hero, tuning)) return true;
    return held.has(Button::down) && (!ground.grounded || std::abs(ground.speed_mps) > tuning.roll.end_speed_mps ||
                                      ground.normal.y < level_normal_y);
}

void steer_rolling(const GameContext& context, HeroInput input) {
    Hero& hero = context.hero;
    if (hero.ground.grounded) {
        hero.air = AirKind::flight;
        roll_along(hero, input.heading(), context.tuning);
    }
    jump_if_pressed(context, input);
    if (!hero.ground.grounded) steer_and_fall(hero, input.held, context.tuning);
}

bool is_bowling(const Hero& hero, const Tuning& tuning) {
    return hero.is_curled() &&
           length(hero.motion.velocity - hero.ground.ground_velocity) >= tuning.roll.bowling_speed_mps;
}

void bowl_into(const GameContext& context, const WalkResult::Collision& wall) {
    const Tuning::Roll& settings = context.tuning.roll;
    if (wall.speed_mps < settings.bowling_speed_mps) return;
    Hero& hero = context.hero;
    const Vec2 forward{wall.normal.x < 0 ? 1.0 : -1.0, 0};
    const Vec2 at = hero.motion.centre - wall.normal * context.tuning.hero.radius_m;
    context.report({events::bowled, at, wall.normal, wall.speed_mps});
    if (!wall.body.is_entity()) return;

    hit_entity(context, wall.body.entity, {HitInfo::Cause::roll, at, forward, wall.speed_mps});
    double kept = 1;
    if (const Collider* struck = context.world.collider(wall.body)) {
        const bool takes_two =
            context.level.needs_two_players && context.level.objects[wall.body.entity].spec.pushable_by_two;
        if (struck->body_type != BodyType::dynamic || takes_two) return;
        // This is a collision of two masses, in which the hero counts as far heavier than he is.
        const double mass_kg = context.world.mass_kg(wall.body);
        const double closing =
            std::max(0.0, wall.speed_mps - std::max(0.0, dot(context.world.motion(wall.body).velocity, forward)));
        const double impulse_ns =
            (1 + scatter_bounce) * closing * mass_kg * settings.punch_kg / (mass_kg + settings.punch_kg);
        context.world.apply_impulse(wall.body, (forward + up * scatter_lift) * impulse_ns,
                                    mix(at, struck->shape.centre, 0.8));
        kept = std::max(0.0, 1 - impulse_ns / settings.punch_kg / wall.speed_mps);
    }
    (hero.ground.grounded ? hero.ground.speed_mps : hero.motion.velocity.x) = forward.x * wall.speed_mps * kept;
}

}  // namespace fox
