#include "game/hero_roll.hpp"

#include "game/tick_context.hpp"

namespace fox {
namespace {

// On a steeper slope he stays curled as he comes to a stop, and rolls back down.
constexpr double level_normal_y = 0.985;
// What he hits goes off a little upward, or friction would stop it at once.
constexpr double scatter_lift = 0.45;
constexpr double scatter_bounce = 0.5;

}  // namespace

void start_or_end_roll(const Scene& scene, Input held) {
    Hero& hero = scene.state.hero;
    const Tuning::Roll& rules = scene.tuning.roll;
    const Footing& footing = hero.footing;
    const double speed = std::abs(footing.speed_mps);
    if (!held.has(Button::down) || hero.swim.afloat) {
        hero.rolling = false;
    } else if (hero.rolling) {
        hero.rolling = !footing.grounded || speed > rules.end_speed_mps || footing.normal.y < level_normal_y;
    } else if (footing.grounded && speed >= rules.start_speed_mps) {
        hero.rolling = true;
        scene.report({Event::Type::curled, scene.hero_feet(), footing.normal});
    }
}

void roll_along(Hero& hero, int heading, const Tuning& tuning) {
    const Tuning::Roll& rules = tuning.roll;
    double& speed = hero.footing.speed_mps;
    const double slope = hero.footing.tangent().y;
    const bool climbs = heading * speed > 0 && slope * speed > 0;
    speed -= tuning.world.gravity_mps2 * (climbs ? rules.climb_share : rules.slope_share) * slope * tick_s;
    const bool brakes = heading * speed < 0;
    const bool keeps_it_up =
        heading * speed > 0 && (std::abs(speed) <= tuning.hero.run_speed_mps || hero.footing.on_ice());
    if (!keeps_it_up) speed = approach(speed, 0, (brakes ? rules.brake_mps2 : rules.drag_mps2) * tick_s);
    speed = std::clamp(speed, -rules.top_speed_mps, rules.top_speed_mps);
    if (speed != 0) hero.facing = sign(speed);
}

Gait rolling_gait(const Tuning& tuning) {
    Gait gait = tuning.gait(tuning.hero.radius_m);
    gait.least_ground_normal_y = std::cos(radians(tuning.roll.steepest_slope_deg));
    gait.rolls_under_mps2 = tuning.world.gravity_mps2 * tuning.roll.flight_share;
    return gait;
}

bool is_bowling(const Hero& hero, const Tuning& tuning) {
    return hero.rolling && length(hero.motion.velocity - hero.footing.ground_velocity) >= tuning.roll.bowling_speed_mps;
}

void bowl_into(const Scene& scene, const Stride::Bump& wall) {
    const Tuning::Roll& rules = scene.tuning.roll;
    if (wall.speed_mps < rules.bowling_speed_mps) return;
    Hero& hero = scene.state.hero;
    const Vec2 forward{wall.normal.x < 0 ? 1.0 : -1.0, 0};
    const Vec2 at = hero.motion.centre - wall.normal * scene.tuning.hero.radius_m;
    scene.report({Event::Type::bowled, at, wall.normal, wall.speed_mps});
    if (!wall.body.is_thing()) return;

    strike(scene, wall.body.thing, {Blow::Cause::roll, at, forward, wall.speed_mps});
    double kept = 1;
    if (const Collider* struck = scene.world.collider(wall.body)) {
        if (struck->mobility != Mobility::loose) return;
        // A collision of two masses, with his own reckoned far heavier than it is.
        const double mass_kg = scene.world.mass_kg(wall.body);
        const double closing =
            std::max(0.0, wall.speed_mps - std::max(0.0, dot(scene.world.motion(wall.body).velocity, forward)));
        const double impulse_ns =
            (1 + scatter_bounce) * closing * mass_kg * rules.punch_kg / (mass_kg + rules.punch_kg);
        scene.world.kick(wall.body, (forward + up * scatter_lift) * impulse_ns, mix(at, struck->shape.centre, 0.8));
        kept = std::max(0.0, 1 - impulse_ns / rules.punch_kg / wall.speed_mps);
    }
    (hero.footing.grounded ? hero.footing.speed_mps : hero.motion.velocity.x) = forward.x * wall.speed_mps * kept;
}

}  // namespace fox
