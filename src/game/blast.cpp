#include "game/blast.hpp"

#include "game/hero_health.hpp"
#include "game/hero_movement.hpp"
#include "game/kinds/switch.hpp"
#include "game/movables.hpp"
#include "game/tick_context.hpp"

namespace fox {
namespace {

// The hero is only thrown by the outer part.
constexpr double harmful_share = 0.5;

// It comes from a little lower than it is, which lifts things instead of scraping them along the ground.
Vec2 throw_at(Vec2 point, Vec2 centre, double radius_m, const Tuning& tuning) {
    const double strength = mix(1.0, 0.35, saturate(distance(point, centre) / radius_m));
    return unit_or(point - centre + up * 1.5, up) * (tuning.machines.blast_speed_mps * strength);
}

}  // namespace

void blast(const Scene& scene, Vec2 centre, double radius_m) {
    const auto is_in_the_open = [&](Vec2 point) { return !scene.level.terrain.touches(Shape::line(centre, point)); };
    const auto sees = [&](const Shape& shape) {
        return is_in_the_open(shape.centre) && !is_sheltered(scene, shape, centre);
    };
    scene.report({Event::Type::exploded, centre});
    for (const Movable& movable : movables_in(scene, Shape::circle(radius_m, centre))) {
        if (sees(movable.shape))
            add_velocity(scene, movable, throw_at(movable.shape.centre, centre, radius_m, scene.tuning));
    }
    for (const Thing& thing : scene.state.live) {
        const Vec2 at = thing.motion.centre;
        if (distance(at, centre) >= radius_m) continue;
        const Collider* body = scene.world.collider(main_body(thing.id));
        // The shock trips a switch even behind a door. Levels use that for a switch that no shot can reach.
        const bool is_a_switch = scene.level.objects[thing.id].kind->name() == Switch::name;
        if (is_a_switch ? is_in_the_open(at) : sees(body != nullptr ? body->shape : Shape::circle(0, at)))
            strike(scene, thing.id, {Blow::Cause::blast, at, unit_or(at - centre, up)});
    }

    const Hero& hero = scene.state.hero;
    const Vec2 at = hero.motion.centre;
    if (distance(at, centre) > radius_m || !sees(scene.hero_shape())) return;
    if (distance(at, centre) < radius_m * harmful_share) hurt_hero(scene, centre);
    throw_hero(scene, throw_at(at, centre, radius_m, scene.tuning));
}

}  // namespace fox
