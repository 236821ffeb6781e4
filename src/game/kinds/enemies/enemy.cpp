#include "game/kinds/enemies/enemy.hpp"

#include "game/entities/area_effects.hpp"
#include "game/hero/hero.hpp"
#include "game/sim/shots.hpp"

namespace fox {
namespace {

constexpr double shot_life_s = 3;

void fire_shot(const EntityContext& context, const ShotType* type, Vec2 from, Vec2 velocity) {
    // A boss on its path can be inside the terrain.
    if (context.game.shots.size() < max_shots && !context.level.terrain.contains(from))
        context.game.shots.push_back({type, from, velocity, ticks_in(shot_life_s), {}});
    context.report({events::spat, from, unit_or(velocity, up)});
}

}  // namespace

EntitySpec enemy_spec(double radius_m) {
    return {.size = {2 * radius_m, 2 * radius_m},
            .ground_snap = GroundSnap::clear,
            .body = BodySpec{.shape = Shape::circle(radius_m + 0.01), .collision_mode = CollisionMode::shots_only},
            .touch_area = Shape::circle(radius_m - (radius_m > 1 ? 0.2 : 0.05)),
            .walks = true};
}

Vec2 to_hero(const EntityContext& context) {
    return context.hero.motion.centre - context.self.motion.centre;
}

bool sees_hero(const EntityContext& context, Vec2 reach_m) {
    const Hero& hero = context.hero;
    return context.hero_is_in_play() && Bounds::around({}, reach_m).contains(to_hero(context)) &&
           !context.level.terrain.touches(Shape::line(context.self.motion.centre + up * 0.3, hero.motion.centre));
}

void face_hero(const EntityContext& context) {
    if (const int side = sign(to_hero(context).x); side != 0) context.self.facing = side;
}

void walk_at(const EntityContext& context, double speed_mps) {
    if (context.self.ground.grounded) context.self.ground.speed_mps = context.self.facing * speed_mps;
}

bool has_ground_ahead(const EntityContext& context, int heading) {
    return ground_ahead(context.self.motion, context.self.ground, heading, context.walker_settings(), context.world);
}

void patrol(const EntityContext& context, double speed_mps) {
    Entity& self = context.self;
    if (!self.ground.grounded) return;
    if (!has_ground_ahead(context, self.facing)) {
        if (!has_ground_ahead(context, -self.facing)) {
            self.ground.speed_mps = 0;
            return;
        }
        self.facing = -self.facing;
    }
    walk_at(context, speed_mps);
}

void leap(const EntityContext& context, double height_m, double across_m) {
    const double gravity = context.tuning.world.gravity_mps2;
    const double rise_mps = std::sqrt(2 * gravity * height_m);
    Entity& self = context.self;
    launch(self.motion, self.ground, self.ground.ground_velocity + Vec2{across_m * gravity / (2 * rise_mps), rise_mps});
}

void fly_towards(const EntityContext& context, Vec2 point, double speed_mps) {
    constexpr double agility_mps2 = 40;
    Entity& self = context.self;
    const Vec2 way = point - self.motion.centre;
    const Vec2 change = unit_or(way, {}) * std::min(speed_mps, 6 * length(way)) - self.motion.velocity;
    launch(self.motion, self.ground,
           self.motion.velocity + unit_or(change, {}) * std::min(length(change), agility_mps2 * tick_s));
}

void hover(const EntityContext& context) {
    fly_towards(context, context.object.centre(), 6);
}

void charge(const EntityContext& context, double speed_mps) {
    walk_at(context, speed_mps);
    const Vec2 way{1.0 * context.self.facing, 0};
    const Vec2 front = context.self.motion.centre + way * 0.3;
    const Shape ahead = Shape::circle(context.object.spec.size.y / 2 - 0.1, front);
    hit_all_in(context, ahead, context.self.id, {HitInfo::Cause::trample, front, way, speed_mps});
}

void ram(const EntityContext& context, const WalkResult::Collision& wall) {
    constexpr Vec2 knock_mps{7.5, 3.5};
    context.report({events::slammed, context.self.motion.centre - wall.normal * (context.object.spec.size.y / 2),
                    wall.normal, wall.speed_mps});
    const Collider* struck = wall.body.is_entity() ? context.world.collider(wall.body) : nullptr;
    if (struck == nullptr || struck->body_type != BodyType::dynamic) return;
    const double mass_kg = std::min(context.world.mass_kg(wall.body), 2 * context.tuning.crate.mass_kg);
    context.world.apply_impulse(wall.body, Vec2{context.self.facing * knock_mps.x, knock_mps.y} * mass_kg,
                                struck->shape.centre);
}

void lob_seed(const EntityContext& context, Vec2 from, Vec2 to) {
    constexpr double flight_s = 1.15;
    fire_shot(context, &shot_types::seed, from,
              (to - from) / flight_s + up * (context.tuning.acorn.gravity_mps2 * flight_s / 2));
}

void throw_dart(const EntityContext& context, Vec2 from, Vec2 velocity) {
    fire_shot(context, &shot_types::dart, from, velocity);
}

HeroContact classify_hero_contact(const EntityContext& context) {
    const Hero& hero = context.hero;
    const double height = unit_or(to_hero(context), up).y;
    const double falling_mps = hero.ground.grounded ? 0 : context.self.motion.velocity.y - hero.motion.velocity.y;
    // A hero who is fast across the ground meets an enemy's side even as he drops on to it, so a real fall needs less
    // height to be a stomp.
    const bool is_above = !hero.ground.grounded && height > (falling_mps > 6 ? 0.05 : 0.3);
    if (is_above && falling_mps > 0) return HeroContact::stomp;
    if (is_bowling(hero, context.tuning)) return HeroContact::bowl;
    return is_above ? HeroContact::above : HeroContact::harm;
}

void handle_hero_contact(const EntityContext& context) {
    const Hero& hero = context.hero;
    const Vec2 towards_hero = unit_or(to_hero(context), up);
    const HeroContact contact = classify_hero_contact(context);
    if (contact == HeroContact::bowl) {
        context.report({events::bowled, context.self.motion.centre, towards_hero, length(hero.motion.velocity)});
        hit_entity(context, context.self.id, {HitInfo::Cause::roll, hero.motion.centre, -towards_hero});
    } else if (contact == HeroContact::stomp) {
        bounce_hero_off_enemy(context);
        hit_entity(context, context.self.id, {HitInfo::Cause::stomp, context.hero_feet(), -up});
    } else if (!hero.is_jumping() || towards_hero.y < 0.7) {
        // While the hero bounces up off one enemy, its neighbour's back does not hurt him.
        hurt_hero(context, context.self.motion.centre);
    }
}

void handle_armoured_contact(const EntityContext& context) {
    const HeroContact contact = classify_hero_contact(context);
    if (contact == HeroContact::stomp) bounce_hero_off_enemy(context);
    if (contact == HeroContact::bowl || contact == HeroContact::harm) hurt_hero(context, context.self.motion.centre);
}

void defeat(const EntityContext& context) {
    if (!context.object.targets.empty()) turn_on_for_good(context, context.self.id);
    context.destroy(events::defeated);
}

void deflect(const EntityContext& context, const HitInfo& hit) {
    if (hit.is_shot()) context.report({events::deflected, hit.at, -hit.direction});
}

}  // namespace fox
