#include "game/hero/moves.hpp"

namespace fox {
namespace {

// A crate that tips over a bump can get ahead of the hero for a moment without ending the push.
constexpr int max_slack_ticks = 8;
// The target speed stays this close to the true one, so that a crate that was stuck does not shoot off when freed.
constexpr double max_lead_mps = 1;

EntityId entity_leaned_on(const GameContext& context, int heading, const WalkResult& walk_result) {
    if (!walk_result.wall || !walk_result.wall->body.is_entity() || walk_result.wall->normal.x * heading > -0.5)
        return no_entity;
    const EntityId id = walk_result.wall->body.entity;
    const bool stands_on_it = context.hero.ground.body.entity == id;
    const EntitySpec& spec = context.level.objects[id].spec;
    const bool may_move = spec.pushable || (spec.pushable_by_two && context.partner() != nullptr);
    return may_move && !stands_on_it ? id : no_entity;
}

// A pulled thing is this far from the hero. He waits for it when it is farther, and loses hold of it at the last.
constexpr double pulling_gap_m = 0.15;
constexpr double waiting_gap_m = 0.4;
constexpr double losing_gap_m = 0.9;

// Applies a limited force that brings the entity up to speed along `forward`.
void drive(const GameContext& context, const Entity& entity, Vec2 forward, double wanted_mps) {
    const Hero& hero = context.hero;
    const double speed = dot(entity.motion.velocity - hero.ground.ground_velocity, forward);
    const double target = std::min(wanted_mps, std::max(speed, 0.0) + max_lead_mps);
    const double gravity = context.tuning.world.gravity_mps2;
    const BodySpec& spec = context.level.objects[entity.id].spec.body_spec(0);
    const double friction =
        spec.shape.is_circle() ? 0 : std::sqrt(spec.friction * context.tuning.world.ground_friction);
    const double resistance = gravity * (friction * std::abs(forward.x) + forward.y);
    const double acceleration =
        std::clamp((target - speed) / tick_s + resistance, 0.0, context.tuning.crate.push_strength * gravity);

    // Driven near its base, a box slides instead of toppling. Afloat, it has no friction there to trip it.
    const BodyId body = main_body(entity.id);
    const Vec2 low = entity.motion.centre -
                     turned_left(forward) * (sign(forward.x) * (hero.is_swimming() ? 0 : 0.8) * spec.shape.half.y);
    context.world.apply_force(body, forward * (acceleration * context.world.mass_kg(body)), low);
}

double gap_to_pulled_m(const GameContext& context) {
    const Collider& pulled = *context.world.collider(main_body(context.hero.grab.entity));
    return closest_point(pulled.shape, context.hero.motion.centre).distance - context.tuning.hero.radius_m;
}

// Returns the time for which the hero's push has been moving the entity, or 0 if it is not.
int ticks_of_pushing(const GameContext& context, const Entity& entity, int heading) {
    const Hero& hero = context.hero;
    const bool is_pushing = hero.push.entity == entity.id && hero.push.slack_ticks == 0 && hero.is_supported() &&
                            heading == sign(entity.motion.centre.x - hero.motion.centre.x);
    return is_pushing ? std::max(0, hero.push.ticks - ticks_in(context.tuning.crate.hold_s)) : 0;
}

}  // namespace

void track_push(const GameContext& context, int heading, const WalkResult& walk_result) {
    Hero& hero = context.hero;
    PushState& push = hero.push;
    if (heading == 0 || !hero.is_supported()) {
        push = {};
        return;
    }
    const EntityId leaned_on = entity_leaned_on(context, heading, walk_result);
    if (leaned_on == no_entity) {
        if (push.entity != no_entity && ++push.slack_ticks > max_slack_ticks) push = {};
        return;
    }
    if (leaned_on != push.entity)
        context.report({.type = events::push_began, .at = hero.motion.centre, .entity = leaned_on});
    // Never push downward, which would only press the entity into the ground.
    const Vec2 into = -walk_result.wall->normal;
    push = {leaned_on, leaned_on == push.entity ? push.ticks + 1 : 0, 0, into.y < 0 ? Vec2{1.0 * heading, 0} : into};
}

void apply_push_force(const GameContext& context, int heading) {
    const Hero& hero = context.hero;
    const Tuning::Crate& settings = context.tuning.crate;
    const Entity* entity = context.game.find_loaded(hero.push.entity);
    if (entity == nullptr) return;
    int moving_ticks = ticks_of_pushing(context, *entity, heading);
    Hero* partner = context.partner();
    const bool is_helped = partner != nullptr && partner->held.horizontal() == heading;
    const int partners_ticks = is_helped ? ticks_of_pushing(context.about(*partner), *entity, heading) : 0;
    // The force brings the entity up to a speed, so two heroes who push together apply it once.
    if (partners_ticks > 0 && hero.player > 0) return;
    if (context.level.objects[entity->id].spec.pushable_by_two) moving_ticks = std::min(moving_ticks, partners_ticks);
    if (moving_ticks == 0) return;
    const double top_mps = hero.is_swimming() ? context.tuning.water.paddle_speed_mps / 3 : settings.push_speed_mps;
    drive(context, *entity, hero.push.forward, std::min(moving_ticks * tick_s * settings.acceleration_mps2, top_mps));
}

bool can_keep_pulling(const GameContext& context) {
    const Hero& hero = context.hero;
    return hero.coyote_ticks > 0 && context.game.find_loaded(hero.grab.entity) != nullptr &&
           hero.ground.body.entity != hero.grab.entity && gap_to_pulled_m(context) < losing_gap_m;
}

void steer_pulling(const GameContext& context, HeroInput input) {
    Hero& hero = context.hero;
    if (input.heading() != -hero.facing || !hero.ground.grounded) return steer_on_foot(context, input);
    const double pull_mps = context.tuning.grab.pull_speed_mps;
    const double slack = saturate((gap_to_pulled_m(context) - pulling_gap_m) / (waiting_gap_m - pulling_gap_m));
    // The two speeds meet where the gap is halfway between its limits.
    hero.ground.speed_mps = input.heading() * pull_mps * std::min(1.0, 2 * (1 - slack));
    const Entity& pulled = *context.game.find_loaded(hero.grab.entity);
    if (slack > 0) drive(context, pulled, hero.ground.tangent() * input.heading(), pull_mps * std::min(1.0, 2 * slack));
    jump_if_pressed(context, input);
}

}  // namespace fox
