#include "game/coop/bubble.hpp"

#include "game/coop/separation.hpp"
#include "game/entities/area_effects.hpp"
#include "game/entities/entity_context.hpp"
#include "game/hero/moves.hpp"
#include "game/level/ground_snap.hpp"

namespace fox {
namespace {

constexpr double least_bubble_s = 0.5;
constexpr double least_bubble_after_death_s = 1.5;
// If the one ahead dies this soon, it was he who strayed, and the one whom he left behind goes back to where he stood.
constexpr double turning_back_s = 3;
constexpr Vec2 floating_offset_m{-1.4, 1.7};  // This is from a partner who faces right.
constexpr double closing_per_s = 5;
constexpr double slowest_closing_mps = 2;
constexpr double fastest_closing_mps = 28;
// A bubble that is farther from its aim than this, as after a portal, skips the part of its way that is out of sight.
constexpr double longest_flight_m = 36;
constexpr double popping_distance_m = 0.3;
constexpr double beside_door_m = 1;

// Returns how far the bubble still is from its aim, which moves at `velocity`.
double float_towards(Hero& hero, Vec2 aim, Vec2 velocity) {
    Motion& motion = hero.motion;
    const Vec2 heading = unit_or(aim - velocity * tick_s - motion.centre, {});
    const double gap_m = std::min(longest_flight_m, distance(aim - velocity * tick_s, motion.centre));
    const double speed_mps = std::clamp(closing_per_s * gap_m, slowest_closing_mps, fastest_closing_mps);
    const double step_m = std::min(gap_m, speed_mps * tick_s);
    motion.centre = aim - heading * (gap_m - step_m);
    motion.velocity = velocity + heading * (step_m / tick_s);
    return gap_m - step_m;
}

// The partner must be somewhere that a fox on foot can stay.
bool can_pop_beside(const Hero& partner) {
    constexpr double walkable_normal_y = 0.7;
    return partner.is_active() && !partner.pinned &&
           (partner.is_swimming() || (partner.ground.grounded && partner.ground.normal.y > walkable_normal_y));
}

// Returns a hero with nothing of this one but what belongs to his player.
Hero fresh_hero_at(const Hero& hero, Vec2 centre) {
    Hero fresh = standing_hero(centre, hero.health, hero.player);
    fresh.held = hero.held;
    fresh.facing = hero.facing;
    fresh.invulnerable_ticks = hero.invulnerable_ticks;
    return fresh;
}

void pop_at(const GameContext& context, Vec2 centre) {
    context.hero = fresh_hero_at(context.hero, centre);
    context.report({events::bubble_popped, centre});
}

// It lets him out on his own side of the door, at a place that is near enough to his partner to share the view.
void wait_behind_door(const GameContext& context, DoorwayBetween doorway) {
    Hero& hero = context.hero;
    const Hero& partner = *context.partner();
    const auto way_out_at = [&](Vec2 foot) {
        const bool may_pop = partner.is_active() && is_well_within_reach(foot, partner.motion.centre);
        return may_pop ? free_standing_centre(context, foot) : std::nullopt;
    };
    const int side = hero.player == 0 ? doorway.side_of_first : -doorway.side_of_first;
    const Vec2 beside_door = context.level.objects[doorway.door].at + Vec2{side * beside_door_m, 0};
    std::optional<Vec2> centre = way_out_at(beside_door);
    if (const auto ground = hero.bubble.last_ground; ground && !centre)
        centre = way_out_at(*ground - up * context.tuning.hero.radius_m);
    if (!centre || !hero.bubble.wants_out) {
        float_towards(hero, centre.value_or(beside_door) + up * floating_offset_m.y, {});
    } else if (float_towards(hero, *centre, {}) < popping_distance_m) {
        pop_at(context, *centre);
    }
}

void follow_partner(const GameContext& context) {
    Hero& hero = context.hero;
    const Hero& partner = *context.partner();
    const bool may_pop = hero.bubble.wants_out && can_pop_beside(partner) && !context.game.is_won();
    const Vec2 offset = may_pop ? Vec2{} : Vec2{floating_offset_m.x * partner.facing, floating_offset_m.y};
    const Vec2 velocity = partner.mode == HeroMode::in_barrel ? Vec2{} : partner.motion.velocity;
    hero.facing = partner.facing;
    if (float_towards(hero, partner.motion.centre + offset, velocity) >= popping_distance_m) return;
    hero.bubble.last_ground.reset();
    if (!may_pop) return;
    pop_at(context, partner.motion.centre);
    take_place_of(hero, partner);
    context.game.separation.doorways.clear();
}

}  // namespace

void put_in_bubble(const GameContext& context) {
    Hero& hero = context.hero;
    const bool has_died = !hero.alive();
    // A fox who fell into a pit is not seen to rise from its floor.
    const Vec2 centre{hero.motion.centre.x, std::max(hero.motion.centre.y, context.level.extent.min.y - 2)};
    const Vec2 last_ground = hero.rescue.centre;
    hero = fresh_hero_at(hero, centre);
    hero.bubble.last_ground = last_ground;
    hero.set_mode(HeroMode::in_bubble);
    hero.bubble.least_ticks = ticks_in(has_died ? least_bubble_after_death_s : least_bubble_s);
    if (has_died) {
        hero.health = context.tuning.hearts();
        hero.invulnerable_ticks = ticks_in(context.tuning.health.mercy_s);
    }
    context.report({events::bubble_formed, centre});
}

void float_bubble(const GameContext& context) {
    constexpr Input any_move{Button::left, Button::right, Button::up,     Button::down,
                             Button::jump, Button::shoot, Button::bounce, Button::grab};
    Hero& hero = context.hero;
    BubbleState& bubble = hero.bubble;
    // He stays in it until his player presses something, so that it can carry a player who is away or needs a rest.
    if (++hero.mode_ticks >= bubble.least_ticks && hero.held.without(any_move) != hero.held) bubble.wants_out = true;
    if (!context.partner()->alive() && bubble.left_behind_at && hero.mode_ticks < ticks_in(turning_back_s)) {
        const Vec2 foot = *bubble.left_behind_at - up * context.tuning.hero.radius_m;
        if (const auto centre = free_standing_centre(context, foot)) return pop_at(context, *centre);
    }
    const auto doorway = shut_doorway_between(context);
    bubble.is_locked_out = doorway.has_value();
    doorway ? wait_behind_door(context, *doorway) : follow_partner(context);
}

std::optional<Vec2> free_standing_centre(const GameContext& context, Vec2 foot) {
    constexpr double largest_step_m = 0.5;
    const double radius_m = context.tuning.hero.radius_m;
    const Terrain& terrain = context.level.terrain;
    const auto ground = terrain.ground_below(foot + up * largest_step_m, 2 * largest_step_m);
    if (!ground || !context.tuning.walker_settings(radius_m).can_stand_on(ground->edge->normal())) return std::nullopt;
    const auto centre = standing_centre(terrain, {foot.x, ground->y}, radius_m);
    const Bounds& extent = context.level.extent;
    if (!centre || std::abs(centre->x - extent.centre().x) > extent.size().x / 2 - radius_m) return std::nullopt;
    const Shape shape = Shape::circle(radius_m, *centre);
    const auto is_deadly_here = [&](const Entity& entity) {
        const LevelObject& object = context.level.objects[entity.id];
        return object.spec.deadly && shape_distance(shape, touch_area_of(object, entity)) == 0;
    };
    const bool is_free = has_room_for(context, shape.shrunk(0.005), LooseBodies::counted) &&
                         context.level.loop_index.find(shape.bounds()).empty() &&
                         std::ranges::none_of(context.game.loaded, is_deadly_here);
    return is_free ? centre : std::nullopt;
}

void take_place_of(Hero& hero, const Hero& other) {
    hero.motion = other.motion;
    hero.ground = other.ground;
    hero.swim = other.swim;
    hero.loop = other.loop;
    hero.portal = other.portal;
    hero.barrel = other.barrel;
    hero.rescue = {other.rescue.centre, other.rescue.next_centre};
    // He passes through whatever the other is passing through.
    hero.grab.released = other.is_carrying() ? other.grab.entity : other.grab.released;
}

}  // namespace fox
