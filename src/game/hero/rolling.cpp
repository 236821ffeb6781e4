#include "game/entities/entity_context.hpp"
#include "game/hero/hero.hpp"

namespace fox {
namespace {

// On a steeper slope the hero stays curled as he comes to a stop, and rolls back down.
constexpr double level_normal_y = 0.985;
// A body that the hero hits flies slightly upward, or friction would stop it at once.
constexpr double scatter_lift = 0.45;
constexpr double scatter_bounce = 0.5;

}  // namespace

void start_or_end_roll(const GameContext& context, Input held) {
    Hero& hero = context.game.hero;
    const Tuning::Roll& settings = context.tuning.roll;
    const GroundContact& ground = hero.ground;
    const double speed = std::abs(ground.speed_mps);
    if (!held.has(Button::down) || hero.swim.afloat) {
        hero.rolling = false;
    } else if (hero.rolling) {
        hero.rolling = !ground.grounded || speed > settings.end_speed_mps || ground.normal.y < level_normal_y;
    } else if (ground.grounded && speed >= settings.start_speed_mps) {
        hero.rolling = true;
        context.report({events::curled, context.hero_feet(), ground.normal});
    }
}

void roll_along(Hero& hero, int heading, const Tuning& tuning) {
    const Tuning::Roll& settings = tuning.roll;
    double& speed = hero.ground.speed_mps;
    const double slope = hero.ground.tangent().y;
    const bool climbs = heading * speed > 0 && slope * speed > 0;
    speed -= tuning.world.gravity_mps2 * (climbs ? settings.climb_share : settings.slope_share) * slope * tick_s;
    const bool brakes = heading * speed < 0;
    const bool holds_speed =
        heading * speed > 0 && (std::abs(speed) <= tuning.hero.run_speed_mps || hero.ground.on_ice());
    if (!holds_speed) speed = approach(speed, 0, (brakes ? settings.brake_mps2 : settings.drag_mps2) * tick_s);
    speed = std::clamp(speed, -settings.top_speed_mps, settings.top_speed_mps);
    if (speed != 0) hero.facing = sign(speed);
}

GroundMovementSettings rolling_walker_settings(const Tuning& tuning) {
    GroundMovementSettings walker = tuning.walker_settings(tuning.hero.radius_m);
    walker.min_ground_normal_y = cosine(radians(tuning.roll.steepest_slope_deg));
    walker.roll_gravity_mps2 = tuning.world.gravity_mps2 * tuning.roll.flight_share;
    return walker;
}

bool is_bowling(const Hero& hero, const Tuning& tuning) {
    return hero.rolling && length(hero.motion.velocity - hero.ground.ground_velocity) >= tuning.roll.bowling_speed_mps;
}

void bowl_into(const GameContext& context, const WalkResult::Collision& wall) {
    const Tuning::Roll& settings = context.tuning.roll;
    if (wall.speed_mps < settings.bowling_speed_mps) return;
    Hero& hero = context.game.hero;
    const Vec2 forward{wall.normal.x < 0 ? 1.0 : -1.0, 0};
    const Vec2 at = hero.motion.centre - wall.normal * context.tuning.hero.radius_m;
    context.report({events::bowled, at, wall.normal, wall.speed_mps});
    if (!wall.body.is_entity()) return;

    hit_entity(context, wall.body.entity, {HitInfo::Cause::roll, at, forward, wall.speed_mps});
    double kept = 1;
    if (const Collider* struck = context.world.collider(wall.body)) {
        if (struck->body_type != BodyType::dynamic) return;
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
