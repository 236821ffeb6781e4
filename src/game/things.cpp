#include "game/things.hpp"

#include "game/hero_health.hpp"
#include "game/tick_context.hpp"

namespace fox {
namespace {

template <class Visit>
void for_each_live(const Scene& scene, Visit visit) {
    for (Thing& thing : scene.state.live) {
        if (thing.removed) continue;
        TickContext context(scene, thing);
        visit(context);
    }
}

void walk_thing(TickContext& context) {
    Thing& thing = context.self;
    if (!thing.footing.grounded && !context.placement.blueprint.flies) {
        const double faster = thing.motion.velocity.y - context.tuning.world.gravity_mps2 * tick_s;
        thing.motion.velocity.y = std::max(faster, -context.tuning.walking.fall_speed_mps);
    }
    const Stride stride = walk(thing.motion, thing.footing, context.gait(), context.world);
    if (!thing.bodiless) context.world.put(main_body(thing.id), thing.motion.centre);
    if (stride.wall) context.placement.kind->bump(context, *stride.wall);
    if (stride.crushed) strike(context, thing.id, {Blow::Cause::crush, thing.motion.centre, -up});
}

// Box2D gives way under a blow from something far heavier. What it lets into the ground has been crushed.
void break_if_buried(const TickContext& context) {
    constexpr double crushed_depth_m = 0.14;
    const Collider& body = *context.world.collider(main_body(context.self.id));
    if (body.moved != Vec2{} && context.level.terrain.touches(body.shape.shrunk(crushed_depth_m))) {
        strike(context, context.self.id, {Blow::Cause::crush, body.shape.centre, -up});
    }
}

// It is told first, as it may have a door to open, or a way back.
void lose_if_in_a_pit(const TickContext& context) {
    const auto is_lost = [&] { return !context.self.removed && context.self.motion.centre.y < context.pit_floor_y(); };
    if (is_lost()) strike(context, context.self.id, {Blow::Cause::pit, context.self.motion.centre, -up});
    if (is_lost()) context.remove();
}

void answer(const Scene& scene, const Impact& impact) {
    const Hero& hero = scene.state.hero;
    if (impact.a == hero_body || impact.b == hero_body) {
        const Vec2 from_hero = impact.a == hero_body ? impact.normal : -impact.normal;
        const bool is_harmful = from_hero.y > 0.5 && impact.speed_mps > scene.tuning.crate.harmful_speed_mps;
        if (is_harmful && !hero.rolling) hurt_hero(scene, hero.motion.centre + up);
    }
    scene.report({Event::Type::thudded, impact.at, impact.normal, impact.speed_mps});
    strike(scene, impact.a.thing, {Blow::Cause::impact, impact.at, -impact.normal, impact.speed_mps});
    strike(scene, impact.b.thing, {Blow::Cause::impact, impact.at, impact.normal, impact.speed_mps});
}

}  // namespace

void add_bodies(const Scene& scene, const Thing& thing) {
    const Placement& placement = scene.level.objects[thing.id];
    const Blueprint& blueprint = placement.blueprint;
    if (thing.bodiless) return;
    if (blueprint.body) scene.world.add(main_body(thing.id), *blueprint.body, thing.motion);
    for (int part = 0; part < std::ssize(thing.parts); ++part)
        scene.world.add({thing.id, part + 1}, blueprint.parts[part].spec, thing.parts[part]);
    for (const JointSpec& joint : blueprint.joints) scene.world.join(thing.id, joint, placement.centre());
}

void let_things_act(const Scene& scene) {
    for_each_live(scene, [](TickContext& context) { context.placement.kind->tick(context); });
}

void move_things(const Scene& scene) {
    for_each_live(scene, [](TickContext& context) {
        Thing& thing = context.self;
        if (context.placement.blueprint.is_loose()) thing.motion = context.world.motion(main_body(thing.id));
        for (int part = 0; part < std::ssize(thing.parts); ++part)
            thing.parts[part] = context.world.motion({thing.id, part + 1});
    });
    for (const Impact& impact : scene.world.impacts()) answer(scene, impact);
    for (const ThingId id : scene.world.squeezed()) strike(scene, id, {Blow::Cause::crush, {}, -up});
    for_each_live(scene, [](TickContext& context) {
        const Blueprint& blueprint = context.placement.blueprint;
        if (blueprint.walks) walk_thing(context);
        if (blueprint.is_free() && !blueprint.walks) break_if_buried(context);
        if (blueprint.is_free()) lose_if_in_a_pit(context);
    });
}

void let_things_touch_hero(const Scene& scene) {
    const Hero& hero = scene.state.hero;
    for_each_live(scene, [&](TickContext& context) {
        const Blueprint& blueprint = context.placement.blueprint;
        if (!blueprint.touch_area) return;
        const double distance_m = nearest(context.touch_area(), hero.motion.centre).distance;
        // Water, wind and spikes are drawn all over their areas, so they act on both sides of a wall that they cross.
        const bool fills_its_area = blueprint.bears_hero || blueprint.deadly;
        const bool touching = hero.alive() && distance_m < scene.tuning.hero.radius_m &&
                              (fills_its_area || context.can_reach(hero.motion.centre));
        if (touching) context.placement.kind->touch(context);
        context.self.touching_hero = touching;
    });
}

void clear_away_removed(const Scene& scene) {
    std::erase_if(scene.state.live, [](const Thing& thing) { return thing.removed; });
}

}  // namespace fox
