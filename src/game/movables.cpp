#include "game/movables.hpp"

#include "game/tick_context.hpp"
#include "physics/barriers.hpp"

namespace fox {
namespace {

std::vector<const Collider*> bodies_in(const Scene& scene, const Shape& area) {
    std::vector<const Collider*> found;
    const Bounds bounds = area.bounds();
    scene.world.colliders_in(bounds, found);
    std::erase_if(found, [&](const Collider* collider) {
        return !collider->body.is_thing() || !collider->shape.bounds().overlaps(bounds) ||
               gap(area, collider->shape) > 0;
    });
    return found;
}

}  // namespace

std::vector<Movable> movables_in(const Scene& scene, const Shape& area) {
    std::vector<Movable> movables;
    for (const Collider* collider : bodies_in(scene, area)) {
        const BodyId body = collider->body;
        const Blueprint& blueprint = scene.level.objects[body.thing].blueprint;
        if (!blueprint.walks && collider->mobility != Mobility::loose) continue;
        movables.push_back(
            {*scene.state.find_live(body.thing), body, collider->shape, blueprint.spec_of(body.part), blueprint.walks});
    }
    return movables;
}

void add_velocity(const Scene& scene, const Movable& movable, Vec2 change) {
    Thing& thing = movable.thing;
    if (!movable.walks) {
        scene.world.kick(movable.body, change * movable.spec.mass_kg, movable.shape.centre);
        movable.motion().velocity += change;
    } else if (!thing.footing.grounded || change.y > scene.tuning.world.gravity_mps2 * tick_s) {
        launch(thing.motion, thing.footing, thing.motion.velocity + change);
    }
}

bool is_sheltered(const Scene& scene, const Shape& shape, Vec2 from) {
    // Starting just off its surface keeps a neighbour that is flush with it from counting as a barrier.
    const Nearest near = nearest(shape, from);
    return near.distance > 0 && is_barrier_between(scene.world, near.point + near.normal * 0.001, from);
}

void strike_all_in(const Scene& scene, const Shape& area, ThingId except, const Blow& blow) {
    // A blow can remove colliders, so the ids are taken first.
    std::vector<ThingId> ids;
    for (const Collider* collider : bodies_in(scene, area)) {
        if (!is_sheltered(scene, collider->shape, blow.at)) ids.push_back(collider->body.thing);
    }
    sort_unique(ids);
    for (const ThingId id : ids) {
        if (id != except) strike(scene, id, blow);
    }
}

}  // namespace fox
