#include "game/hero/moves.hpp"
#include "physics/movement/point_sweep.hpp"

namespace fox {
namespace {

constexpr double shortest_rope_m = 1;
// The hero's hands are this far up the rope from his centre.
constexpr double hands_m = 0.45;
constexpr double link_catch_up_per_s = 30;
constexpr double fastest_catch_up_mps = 8;
constexpr int catching_ticks = 30;
// If the terrain keeps the held link this far from the hero, he loses hold of it.
constexpr double losing_link_m = 1.8;
// Pumping stops adding to a swing that would already reach this share of the rope's length in height.
constexpr double highest_swing_share = 0.8;

const LevelObject& held_rope(const GameContext& context) {
    return context.level.objects[context.hero.grab.entity];
}

Vec2 top_of(const LevelObject& rope) {
    return rope.at + up * rope.spec.size.y;
}

double link_length_m(const LevelObject& rope) {
    return rope.spec.size.y / static_cast<double>(rope.spec.parts.size());
}

// The links are counted from 0 at the top.
int held_link(const GameContext& context) {
    const LevelObject& rope = held_rope(context);
    return std::min(static_cast<int>((context.hero.grab.rope_m - hands_m) / link_length_m(rope)),
                    static_cast<int>(rope.spec.parts.size()) - 1);
}

void climb(const GameContext& context, Input held) {
    Hero& hero = context.hero;
    const LevelObject& rope = held_rope(context);
    const double step_m = context.tuning.rope.climb_speed_mps * tick_s;
    const int way = static_cast<int>(held.has(Button::down)) - static_cast<int>(held.has(Button::up));
    const double wanted_m = std::clamp(hero.grab.rope_m + way * step_m, shortest_rope_m, rope.spec.size.y + hands_m);
    // The rope never shortens faster than he climbs, or being held back by a ledge would end in a catapult.
    hero.grab.rope_m = std::max(wanted_m, distance(hero.motion.centre, top_of(rope)) - step_m);
}

void pump(const GameContext& context, int heading) {
    Hero& hero = context.hero;
    const Vec2 arm = hero.motion.centre - top_of(held_rope(context));
    Vec2& velocity = hero.motion.velocity;
    const double reach_m = hero.grab.rope_m + arm.y + dot(velocity, velocity) / (2 * context.tuning.world.gravity_mps2);
    if (arm.y >= 0 || (reach_m > highest_swing_share * hero.grab.rope_m && heading * velocity.x >= 0)) return;
    velocity += turned_left(unit_or(arm, -up)) * (heading * context.tuning.rope.pump_mps2 * tick_s);
}

// Sends the links above the hero's hands to the straight line between him and the top. The rest dangle.
void draw_links_along(const GameContext& context) {
    const Hero& hero = context.hero;
    const LevelObject& rope = held_rope(context);
    const Vec2 arm = hero.motion.centre - top_of(rope);
    const bool is_slack = length(arm) < hero.grab.rope_m - hands_m;
    for (int link = is_slack ? held_link(context) : 0; link <= held_link(context); ++link) {
        const BodyId body{hero.grab.entity, link + 1};
        const Motion motion = context.world.motion(body);
        const double share = (link + 0.5) * link_length_m(rope) / hero.grab.rope_m;
        const Vec2 wanted =
            hero.motion.velocity * share + (top_of(rope) + arm * share - motion.centre) * link_catch_up_per_s;
        context.world.apply_impulse(body, (wanted - motion.velocity) * context.world.mass_kg(body), motion.centre);
    }
}

// Returns the partner if he hangs lower on the same rope.
Hero* partner_below(const GameContext& context) {
    const Hero& hero = context.hero;
    Hero* partner = context.partner();
    const bool is_below = partner != nullptr && partner->mode == HeroMode::hanging &&
                          partner->grab.entity == hero.grab.entity &&
                          std::tie(partner->grab.rope_m, partner->player) > std::tie(hero.grab.rope_m, hero.player);
    return is_below ? partner : nullptr;
}

// The lower of two heroes is the pendulum. The upper one keeps to the rope between him and the top, and pumps for him.
void swing_with(const GameContext& context, Hero& lower, int heading) {
    Hero& hero = context.hero;
    pump(context.about(lower), heading);
    const Vec2 top = top_of(held_rope(context));
    const double share = hero.grab.rope_m / lower.grab.rope_m;
    const Vec2 way = top + (lower.motion.centre - top) * share - hero.motion.centre;
    hero.motion.velocity = lower.motion.velocity * share +
                           unit_or(way, {}) * std::min(fastest_catch_up_mps, length(way) * link_catch_up_per_s);
}

}  // namespace

bool is_within_reach_of_rope(const GameContext& context, const Entity& rope) {
    const Vec2 centre = context.hero.motion.centre;
    return std::ranges::any_of(rope.parts, [&](const Motion& link) {
        return distance(link.centre, centre) < context.tuning.rope.reach_m &&
               !is_barrier_between(context.world, centre, link.centre);
    });
}

void catch_rope(const GameContext& context) {
    Hero& hero = context.hero;
    const Vec2 arm = hero.motion.centre - top_of(held_rope(context));
    const Vec2 across = turned_left(unit_or(arm, -up));
    const double swing_mps = dot(hero.motion.velocity, across);
    // All of his horizontal speed goes into the swing, wherever the rope hangs as he catches it.
    launch(hero.motion, hero.ground,
           across * (sign(swing_mps) * std::max(std::abs(swing_mps), std::abs(hero.motion.velocity.x))));
    hero.grab.rope_m = std::max(shortest_rope_m, length(arm));
    hero.air = AirKind::fall;
    hero.kept = {};
    hero.jump_buffer_ticks = 0;
}

bool can_keep_hanging(const GameContext& context, HeroInput input) {
    const Hero& hero = context.hero;
    const Entity* rope = context.game.find_loaded(hero.grab.entity);
    if (rope == nullptr || !input.held.has(Button::grab) || (hero.ground.grounded && !input.held.has(Button::up)))
        return false;
    return hero.mode_ticks < catching_ticks ||
           distance(rope->parts[held_link(context)].centre, hero.motion.centre) < losing_link_m;
}

void steer_hanging(const GameContext& context, HeroInput input) {
    Hero& hero = context.hero;
    Vec2& velocity = hero.motion.velocity;
    if (hero.ground.grounded) launch(hero.motion, hero.ground, velocity);
    if (take_jump_press(context, input)) {
        velocity.y = std::max(0.0, velocity.y) + context.tuning.rope.jump_speed_mps;
        context.report({events::jumped, context.hero_feet()});
        let_go(hero);
        return hero.set_mode(HeroMode::on_foot);
    }
    climb(context, input.held);
    if (Hero* lower = partner_below(context)) return swing_with(context, *lower, input.heading());
    pump(context, input.heading());
    velocity.y -= context.tuning.world.gravity_mps2 * tick_s;
    const Vec2 top = top_of(held_rope(context));
    const Vec2 next_arm = hero.motion.centre + velocity * tick_s - top;
    if (length(next_arm) > hero.grab.rope_m)
        velocity = (top + unit_or(next_arm, -up) * hero.grab.rope_m - hero.motion.centre) / tick_s;
    draw_links_along(context);
}

}  // namespace fox
