#include "game/shove.hpp"

namespace fox {
namespace {

// A crate that tips over a bump can get ahead of him for a moment without ending the shove.
constexpr int most_slack_ticks = 8;
// The target speed stays this close to the true one, so that a crate that was stuck does not shoot off when freed.
constexpr double most_lead_mps = 1;

ThingId thing_leaned_on(const Scene& scene, int heading, const Stride& stride) {
    if (!stride.wall || !stride.wall->body.is_thing() || stride.wall->normal.x * heading > -0.5) return no_thing;
    const ThingId id = stride.wall->body.thing;
    const bool stands_on_it = scene.state.hero.footing.body.thing == id;
    return scene.level.objects[id].blueprint.pushable && !stands_on_it ? id : no_thing;
}

}  // namespace

void track_shove(const Scene& scene, int heading, const Stride& stride) {
    Hero& hero = scene.state.hero;
    Shove& shove = hero.shove;
    if (heading == 0 || !hero.is_steady()) {
        shove = {};
        return;
    }
    const ThingId leaned_on = thing_leaned_on(scene, heading, stride);
    if (leaned_on == no_thing) {
        if (shove.thing != no_thing && ++shove.slack_ticks > most_slack_ticks) shove = {};
        return;
    }
    if (leaned_on != shove.thing)
        scene.report({.type = Event::Type::shove_began, .at = hero.motion.centre, .thing = leaned_on});
    // Never down, where it would only press the thing into the ground.
    const Vec2 into = -stride.wall->normal;
    shove = {leaned_on, leaned_on == shove.thing ? shove.ticks + 1 : 0, 0, into.y < 0 ? Vec2{1.0 * heading, 0} : into};
}

void drive_shoved_thing(const Scene& scene) {
    const Hero& hero = scene.state.hero;
    const Tuning::Crate& rules = scene.tuning.crate;
    const Thing* thing = scene.state.find_live(hero.shove.thing);
    const int giving_ticks = hero.shove.ticks - ticks_in(rules.hold_s);
    if (thing == nullptr || giving_ticks <= 0 || hero.shove.slack_ticks > 0 || !hero.is_steady()) return;
    const int heading = scene.state.held.heading();
    if (heading != sign(thing->motion.centre.x - hero.motion.centre.x)) return;

    const Vec2 forward = hero.shove.forward;
    const double speed = dot(thing->motion.velocity - hero.footing.ground_velocity, forward);
    const double top_mps = hero.swim.afloat ? scene.tuning.water.paddle_speed_mps / 3 : rules.push_speed_mps;
    const double target =
        std::min({giving_ticks * tick_s * rules.acceleration_mps2, top_mps, std::max(speed, 0.0) + most_lead_mps});
    const double gravity = scene.tuning.world.gravity_mps2;
    const BodySpec& spec = scene.level.objects[thing->id].blueprint.spec_of(0);
    const double friction = spec.shape.is_circle() ? 0 : std::sqrt(spec.friction * scene.tuning.world.ground_friction);
    const double resistance = gravity * (friction * std::abs(forward.x) + forward.y);
    const double acceleration = std::clamp((target - speed) / tick_s + resistance, 0.0, rules.push_strength * gravity);

    // Pushed near its base, a box slides instead of toppling. Afloat, it has no friction there to trip it.
    const BodyId body = main_body(thing->id);
    const Vec2 low =
        thing->motion.centre - turned_left(forward) * (heading * (hero.swim.afloat ? 0 : 0.8) * spec.shape.half.y);
    scene.world.push(body, forward * (acceleration * scene.world.mass_kg(body)), low);
}

}  // namespace fox
