#include "game/coop/carrying_partner.hpp"
#include "game/coop/head_platform.hpp"
#include "game/hero/moves.hpp"

namespace fox {
namespace {

bool hangs_on_joints(const GameContext& context, BodyId body) {
    return body.is_entity() && !context.level.objects[body.entity].spec.joints.empty();
}

EntityId entity_passed_through(const Hero& hero) {
    return hero.is_carrying() ? hero.grab.entity : hero.grab.released;
}

// The hero enters a loop past its near ramp, so the far one is solid. Crossing the top swaps them, which lets him out.
void track_loop(Hero& hero, const Level& level) {
    const Vec2 at = hero.motion.centre;
    const LoopState before = std::exchange(hero.loop, {});
    if (level.loops.empty()) return;
    for (const int index : level.loop_index.find({at, at})) {
        const Loop& loop = level.loops[index];
        if (!loop.area().contains(at)) continue;
        const Vec2 offset = at - loop.centre();
        const int side = offset.x < 0 ? -1 : 1;
        if (offset.y > loop.radius_m() / 2) {
            hero.loop = {index, length(offset) < loop.radius_m() ? side : -side};
        } else {
            hero.loop = {index, before.index == index ? before.solid_side : -side};
        }
    }
}

BallSettings ball_settings(const Hero& hero, const Tuning& tuning) {
    const Tuning::Roll& roll = tuning.roll;
    // Outside a loop, a jump or a throw never catches a wall, or it would climb higher than it does in the open.
    return {tuning.world.gravity_mps2 * roll.flight_share, roll.ceiling_speed_mps,
            cosine(radians(roll.smooth_bend_deg)), cosine(radians(roll.sharpest_bend_deg)),
            hero.air == AirKind::flight || hero.loop.index >= 0};
}

void land(const GameContext& context, Vec2 velocity, const WalkResult::Collision& ground) {
    Hero& hero = context.hero;
    hero.air = AirKind::fall;
    hero.kept = {};
    if (hangs_on_joints(context, ground.body))
        context.report({events::creaked, context.hero_feet(), up, ground.speed_mps});
    apply_weight_to_ground(context, ground.speed_mps);
    if (hero.mode == HeroMode::diving) return land_from_dive(context, velocity, ground);
    context.report({events::landed, context.hero_contact_point(), ground.normal, ground.speed_mps});
}

}  // namespace

// A settled crate is left asleep, as his weight could not move it.
void apply_weight_to_ground(const GameContext& context, double speed_mps) {
    const GroundContact& ground = context.hero.ground;
    const Collider* collider = context.world.collider(ground.body);
    if (collider == nullptr || collider->body_type != BodyType::dynamic) return;
    if (!hangs_on_joints(context, ground.body) && !context.world.motion(ground.body).awake) return;
    // Two bodies that meet share their speed, so a light plank is not sent off faster than the hero landed.
    const double hero_kg = context.tuning.hero.mass_kg;
    const double body_kg = context.world.mass_kg(ground.body);
    const double share = speed_mps > 1 ? body_kg / (body_kg + hero_kg) : 1;
    context.world.apply_impulse(ground.body, up * (-hero_kg * share * speed_mps), ground.point);
}

GroundMovementSettings hero_movement_settings(const GameContext& context) {
    const Hero& hero = context.hero;
    const Tuning& tuning = context.tuning;
    GroundMovementSettings settings = tuning.walker_settings(tuning.hero.radius_m);
    // At a plain run a low step is still a wall, as it is for enemies.
    const double speed = hero.ground.grounded ? hero.ground.speed_mps : hero.motion.velocity.x;
    const bool has_earned_speed = hero.mode == HeroMode::on_foot && std::abs(speed) > 1.1 * tuning.hero.run_speed_mps;
    if (has_earned_speed || hero.mode == HeroMode::rolling) settings.bump_m = tuning.hero.bump_m;
    settings.bump_gravity_mps2 = tuning.world.gravity_mps2 * tuning.roll.slope_share;
    settings.gravity_mps2 = tuning.world.gravity_mps2;
    settings.ignored_entity = entity_passed_through(hero);
    if (hero.loop.index >= 0) settings.own_colliders = context.level.loops[hero.loop.index].ramp(hero.loop.solid_side);
    return settings;
}

PhysicsWorld::HeroProxy proxy_of(const Hero& hero) {
    return {hero.motion.centre, hero.ground.ground_velocity, hero.is_supported() || hero.pinned,
            hero.ground.body,   entity_passed_through(hero), hero.is_carrying() ? hero.grab.entity : no_entity};
}

void move_hero(const GameContext& context, Vec2 partner_moved) {
    Hero& hero = context.hero;
    track_loop(hero, context.level);
    if (hero.mode == HeroMode::in_barrel) return;
    if (hero.mode == HeroMode::carried) return move_with_carrier(context, partner_moved);
    GroundMovementSettings settings = hero_movement_settings(context);
    const std::optional<Collider> head = partners_head(context, partner_moved);
    if (head) settings.own_platform = &*head;
    const Vec2 velocity = hero.ground.grounded ? hero.ground.tangent() * hero.ground.speed_mps : hero.motion.velocity;
    const WalkResult walk_result = hero.is_curled() ? move_ball(hero.motion, hero.ground, settings,
                                                                ball_settings(hero, context.tuning), context.world)
                                                    : move_walker(hero.motion, hero.ground, settings, context.world);
    hero.pinned = walk_result.pinned;
    if (walk_result.landing) land(context, velocity, *walk_result.landing);
    if (hero.ground.body.is_hero()) stand_or_bounce_on_partner(context, walk_result);
    if (walk_result.wall && hero.is_curled() && hero.kept.blocked_ticks == 0) bowl_into(context, *walk_result.wall);
    track_blocked_speed(context, velocity, walk_result);
    const bool can_push = hero.mode == HeroMode::on_foot || hero.mode == HeroMode::pulling || hero.is_swimming();
    track_push(context, can_push ? hero.held.horizontal() : 0, walk_result);
    if (walk_result.crushed) kill_hero(context);
    if (context.hero_feet().y < context.pit_floor_y()) kill_hero(context, /*unless=*/Assist::pit_rescue);
    update_rescue_point(hero);
}

}  // namespace fox
