#include "game/coop/carrying_partner.hpp"
#include "game/hero/moves.hpp"
#include "physics/movement/point_sweep.hpp"

namespace fox {
namespace {

// The hero reaches for a loose thing only if it is in front of him, and not over his head or under his feet.
constexpr double min_facing_share = 0.5;

double gap_to_m(const GameContext& context, const Collider& collider) {
    return closest_point(collider.shape, context.hero.motion.centre).distance - context.tuning.hero.radius_m;
}

const Entity* rope_in_reach(const GameContext& context) {
    for (const Entity& entity : context.game.loaded) {
        if (context.level.objects[entity.id].spec.is_rope && entity.id != context.hero.grab.released &&
            is_within_reach_of_rope(context, entity))
            return &entity;
    }
    return nullptr;
}

const Entity* nearest_loose_thing(const GameContext& context) {
    const Hero& hero = context.hero;
    double nearest_m = context.tuning.grab.reach_m;
    std::vector<const Collider*> near;
    context.world.colliders_in(context.hero_shape().bounds().grown(nearest_m), near);
    const Entity* nearest = nullptr;
    for (const Collider* collider : near) {
        const EntityId id = collider->body.entity;
        if (!collider->body.is_entity() || !context.level.objects[id].spec.pushable || id == hero.ground.body.entity ||
            context.any_hero_holds(id))
            continue;
        const ClosestPoint closest = closest_point(collider->shape, hero.motion.centre);
        const double gap_m = gap_to_m(context, *collider);
        const bool is_in_front = gap_m < 0 || -closest.normal.x * hero.facing > min_facing_share;
        if (gap_m < nearest_m && is_in_front && !is_barrier_between(context.world, hero.motion.centre, closest.point))
            std::tie(nearest, nearest_m) = std::pair(context.game.find_loaded(id), gap_m);
    }
    return nearest;
}

bool is_clear_of(const GameContext& context, const Entity& entity) {
    if (context.level.objects[entity.id].spec.is_rope) return !is_within_reach_of_rope(context, entity);
    return gap_to_m(context, *context.world.collider(main_body(entity.id))) >= 0;
}

// Heroes pass through each other, so each also passes through what the other carries, and is never crushed by it.
void give_way_to_partners_load(const GameContext& context) {
    constexpr double near_m = 0.6;
    const Hero* partner = context.partner();
    if (partner == nullptr || !partner->is_carrying()) return;
    const Collider* load = context.world.collider(main_body(partner->grab.entity));
    if (load != nullptr && context.hero.grab.released == no_entity && gap_to_m(context, *load) < near_m)
        context.hero.grab.released = partner->grab.entity;
}

void forget_released_if_clear(const GameContext& context, HeroInput input) {
    GrabState& grab = context.hero.grab;
    if (grab.released == no_entity) return;
    const Entity* released = context.game.find_loaded(grab.released);
    const bool reaches_for_the_rope_again =
        input.pressed.has(Button::grab) && context.level.objects[grab.released].spec.is_rope;
    if (released == nullptr || reaches_for_the_rope_again || is_clear_of(context, *released)) grab.released = no_entity;
}

}  // namespace

std::optional<HeroMode> grab_if_held(const GameContext& context, HeroInput input) {
    Hero& hero = context.hero;
    if (!input.held.has(Button::grab) || hero.grab.needs_fresh_press) return std::nullopt;
    const Entity* released = context.game.find_loaded(hero.grab.released);
    // He can pass through only one thing at a time.
    const bool is_inside_a_load = released != nullptr && context.level.objects[released->id].spec.pushable;
    const auto take = [&](const Entity& entity, HeroMode mode) {
        hero.grab = {.entity = entity.id};
        context.report({.type = mode == HeroMode::hanging ? events::caught_rope : events::grabbed,
                        .at = hero.motion.centre,
                        .speed_mps = length(hero.motion.velocity),
                        .entity = entity.id});
        return mode;
    };
    const bool can_hang = !is_inside_a_load && (!hero.ground.grounded || input.held.has(Button::up));
    if (const Entity* rope = can_hang ? rope_in_reach(context) : nullptr) return take(*rope, HeroMode::hanging);
    const Entity* thing = hero.mode == HeroMode::on_foot ? nearest_loose_thing(context) : nullptr;
    // Only a fresh press lifts the partner, so that running to a rope with the button held does not.
    if (thing == nullptr && !is_inside_a_load && input.pressed.has(Button::grab) && pick_up_partner(context))
        return HeroMode::on_foot;
    if (thing == nullptr || (is_inside_a_load && thing != released)) return std::nullopt;
    if (can_lift(context, *thing)) return take(*thing, HeroMode::on_foot);
    if (hero.ground.grounded && !is_inside_a_load) return take(*thing, HeroMode::pulling);
    return std::nullopt;
}

void let_go(Hero& hero) {
    if (!hero.is_holding()) return;
    // The button may stay down from one rope to the next, but a load that was lost is not picked up again by itself.
    // What he pulled was solid all along, and must stay so.
    hero.grab = {.released = hero.mode == HeroMode::pulling ? no_entity : hero.grab.entity,
                 .needs_fresh_press = hero.mode != HeroMode::hanging};
}

void track_grab(const GameContext& context, HeroInput input) {
    GrabState& grab = context.hero.grab;
    if (grab.entity != no_entity) ++grab.ticks;
    if (!input.held.has(Button::grab)) grab.needs_fresh_press = false;
    forget_released_if_clear(context, input);
    give_way_to_partners_load(context);
}

}  // namespace fox
