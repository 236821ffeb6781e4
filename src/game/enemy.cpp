#include "game/enemy.hpp"

#include "game/hero_health.hpp"
#include "game/hero_movement.hpp"
#include "game/hero_roll.hpp"
#include "game/movables.hpp"
#include "game/shots.hpp"

namespace fox {
namespace {

constexpr double shot_life_s = 3;

void spit(const TickContext& context, ShotKind kind, Vec2 from, Vec2 velocity) {
    if (context.state.shots.size() < most_shots)
        context.state.shots.push_back({kind, from, velocity, ticks_in(shot_life_s), {}});
    context.report({Event::Type::spat, from, unit_or(velocity, up)});
}

}  // namespace

Blueprint enemy_blueprint(double radius_m) {
    return {.size = {2 * radius_m, 2 * radius_m},
            .seating = Seating::clear,
            .body = BodySpec{.shape = Shape::circle(radius_m + 0.01), .solidity = Solidity::target},
            .touch_area = Shape::circle(radius_m - (radius_m > 1 ? 0.2 : 0.05)),
            .walks = true};
}

Vec2 to_hero(const TickContext& context) {
    return context.state.hero.motion.centre - context.self.motion.centre;
}

bool sees_hero(const TickContext& context, Vec2 reach_m) {
    const Hero& hero = context.state.hero;
    return context.state.hero_is_in_play() && Bounds::around({}, reach_m).contains(to_hero(context)) &&
           !context.level.terrain.touches(Shape::line(context.self.motion.centre + up * 0.3, hero.motion.centre));
}

void face_hero(const TickContext& context) {
    if (const int side = sign(to_hero(context).x); side != 0) context.self.facing = side;
}

void walk_at(const TickContext& context, double speed_mps) {
    if (context.self.footing.grounded) context.self.footing.speed_mps = context.self.facing * speed_mps;
}

bool has_ground_ahead(const TickContext& context, int heading) {
    return ground_ahead(context.self.motion, context.self.footing, heading, context.gait(), context.world);
}

void patrol(const TickContext& context, double speed_mps) {
    Thing& self = context.self;
    if (!self.footing.grounded) return;
    if (!has_ground_ahead(context, self.facing)) {
        if (!has_ground_ahead(context, -self.facing)) {
            self.footing.speed_mps = 0;
            return;
        }
        self.facing = -self.facing;
    }
    walk_at(context, speed_mps);
}

void leap(const TickContext& context, double height_m, double across_m) {
    const double gravity = context.tuning.world.gravity_mps2;
    const double rise_mps = std::sqrt(2 * gravity * height_m);
    Thing& self = context.self;
    launch(self.motion, self.footing,
           self.footing.ground_velocity + Vec2{across_m * gravity / (2 * rise_mps), rise_mps});
}

void fly_towards(const TickContext& context, Vec2 point, double speed_mps) {
    constexpr double agility_mps2 = 40;
    Thing& self = context.self;
    const Vec2 way = point - self.motion.centre;
    const Vec2 change = unit_or(way, {}) * std::min(speed_mps, 6 * length(way)) - self.motion.velocity;
    launch(self.motion, self.footing,
           self.motion.velocity + unit_or(change, {}) * std::min(length(change), agility_mps2 * tick_s));
}

void hover(const TickContext& context) {
    fly_towards(context, context.placement.centre(), 6);
}

void charge(const TickContext& context, double speed_mps) {
    walk_at(context, speed_mps);
    const Vec2 way{1.0 * context.self.facing, 0};
    const Vec2 brow = context.self.motion.centre + way * 0.3;
    const Shape ahead = Shape::circle(context.placement.blueprint.size.y / 2 - 0.1, brow);
    strike_all_in(context, ahead, context.self.id, {Blow::Cause::trample, brow, way, speed_mps});
}

void ram(const TickContext& context, const Stride::Bump& wall) {
    constexpr Vec2 knock_mps{7.5, 3.5};
    context.report({Event::Type::slammed,
                    context.self.motion.centre - wall.normal * (context.placement.blueprint.size.y / 2), wall.normal,
                    wall.speed_mps});
    const Collider* struck = wall.body.is_thing() ? context.world.collider(wall.body) : nullptr;
    if (struck == nullptr || struck->mobility != Mobility::loose) return;
    const double mass_kg = std::min(context.world.mass_kg(wall.body), 2 * context.tuning.crate.mass_kg);
    context.world.kick(wall.body, Vec2{context.self.facing * knock_mps.x, knock_mps.y} * mass_kg, struck->shape.centre);
}

void lob_seed(const TickContext& context, Vec2 from, Vec2 to) {
    constexpr double flight_s = 1.15;
    spit(context, ShotKind::seed, from,
         (to - from) / flight_s + up * (context.tuning.acorn.gravity_mps2 * flight_s / 2));
}

void throw_dart(const TickContext& context, Vec2 from, Vec2 velocity) {
    spit(context, ShotKind::dart, from, velocity);
}

Meeting meeting_with_hero(const TickContext& context) {
    const Hero& hero = context.state.hero;
    const double height = unit_or(to_hero(context), up).y;
    const bool comes_down = !hero.footing.grounded && hero.motion.velocity.y < context.self.motion.velocity.y;
    if (is_bowling(hero, context.tuning) && !(comes_down && height > 0.7)) return Meeting::bowl;
    if (hero.footing.grounded || height <= 0.3) return Meeting::harm;
    return comes_down ? Meeting::stomp : Meeting::above;
}

void meet_hero(const TickContext& context) {
    const Hero& hero = context.state.hero;
    const Vec2 towards_hero = unit_or(to_hero(context), up);
    const Meeting meeting = meeting_with_hero(context);
    if (meeting == Meeting::bowl) {
        context.report({Event::Type::bowled, context.self.motion.centre, towards_hero, length(hero.motion.velocity)});
        strike(context, context.self.id, {Blow::Cause::roll, hero.motion.centre, -towards_hero});
    } else if (meeting == Meeting::stomp) {
        bounce_hero_off_enemy(context);
        strike(context, context.self.id, {Blow::Cause::stomp, context.hero_feet(), -up});
    } else if (!hero.jumping || towards_hero.y < 0.7) {
        // Rising off one enemy, he is not hurt by its neighbour's back.
        hurt_hero(context, context.self.motion.centre);
    }
}

void meet_hero_in_armour(const TickContext& context) {
    const Meeting meeting = meeting_with_hero(context);
    if (meeting == Meeting::stomp) bounce_hero_off_enemy(context);
    if (meeting == Meeting::bowl || meeting == Meeting::harm) hurt_hero(context, context.self.motion.centre);
}

void defeat(const TickContext& context) {
    if (!context.placement.targets.empty()) context.state.progress.latched.insert(context.self.id);
    context.shatter(Event::Type::defeated);
}

void deflect(const TickContext& context, const Blow& blow) {
    if (blow.is_shot()) context.report({Event::Type::deflected, blow.at, -blow.direction});
}

}  // namespace fox
