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
    if (!thing.footing.grounded) {
        const double faster = thing.motion.velocity.y - context.tuning.world.gravity_mps2 * tick_s;
        thing.motion.velocity.y = std::max(faster, -context.tuning.walking.fall_speed_mps);
    }
    const Stride stride = walk(thing.motion, thing.footing, context.gait(), context.world);
    context.world.put(main_body(thing.id), thing.motion.centre);
    if (stride.wall && thing.footing.grounded) thing.facing = stride.wall->normal.x < 0 ? -1 : 1;
    if (stride.crushed) context.strike({Blow::Cause::crush, thing.motion.centre, -up});
}

void answer(const Scene& scene, const Impact& impact) {
    const bool hero_is_a = impact.a == hero_body;
    if (hero_is_a || impact.b == hero_body) {
        const Vec2 from_hero = hero_is_a ? impact.normal : -impact.normal;
        if (from_hero.y > 0.5 && impact.speed_mps > scene.tuning.crate.harmful_speed_mps) {
            hurt_hero(scene, scene.state.hero.motion.centre + up);
        }
    }
    const ThingId thing = impact.b.is_thing() ? impact.b.thing : impact.a.thing;
    scene.report({Event::Type::thudded, impact.at, impact.normal, impact.speed_mps, thing});
}

}  // namespace

void let_things_act(const Scene& scene) {
    for_each_live(scene, [](TickContext& context) { context.placement.kind->tick(context); });
}

void move_things(const Scene& scene) {
    for (const Impact& impact : scene.world.impacts()) answer(scene, impact);
    for_each_live(scene, [](TickContext& context) {
        const Blueprint& blueprint = context.placement.blueprint;
        if (blueprint.walks) {
            walk_thing(context);
        } else if (blueprint.body && blueprint.body->mobility == Mobility::loose) {
            context.self.motion = context.world.motion(main_body(context.self.id));
        } else {
            return;
        }
        if (!context.self.removed && context.self.motion.centre.y < context.pit_floor_y()) context.remove();
    });
}

void let_things_touch_hero(const Scene& scene) {
    const Hero& hero = scene.state.hero;
    for_each_live(scene, [&](TickContext& context) {
        const std::optional<Shape>& area = context.placement.blueprint.touch_area;
        if (!area) return;
        const Motion& motion = context.self.motion;
        const double distance_m = nearest(area->placed(motion.centre, motion.angle_rad), hero.motion.centre).distance;
        const bool touching = hero.alive() && distance_m < scene.tuning.hero.radius_m;
        if (touching) context.placement.kind->touch(context);
        context.self.touching_hero = touching;
    });
}

void clear_away_removed(const Scene& scene) {
    std::erase_if(scene.state.live, [](const Thing& thing) { return thing.removed; });
}

}  // namespace fox
