#include "game/entities/area_effects.hpp"

#include "game/entities/entity_context.hpp"
#include "game/hero/hero.hpp"
#include "physics/movement/point_sweep.hpp"

namespace fox {
namespace {

std::vector<const Collider*> bodies_in(const GameContext& context, const Shape& area) {
    std::vector<const Collider*> found;
    const Bounds bounds = area.bounds();
    context.world.colliders_in(bounds, found);
    std::erase_if(found, [&](const Collider* collider) {
        return !collider->body.is_entity() || !collider->shape.bounds().overlaps(bounds) ||
               shape_distance(area, collider->shape) > 0;
    });
    return found;
}

// A blast hurts the hero within this share of its radius. Farther out it only throws him.
constexpr double harmful_share = 0.5;
constexpr double blast_speed_mps = 22;

// The throw comes from a little below the blast, which lifts bodies instead of scraping them along the ground.
Vec2 blast_velocity_at(Vec2 point, Vec2 centre, double radius_m) {
    const double strength = mix(1.0, 0.35, saturate(distance(point, centre) / radius_m));
    return unit_or(point - centre + up * 1.5, up) * (blast_speed_mps * strength);
}

}  // namespace

std::vector<MovableBody> movables_in(const GameContext& context, const Shape& area, RopeLinks ropes) {
    std::vector<MovableBody> movables;
    for (const Collider* collider : bodies_in(context, area)) {
        const BodyId body = collider->body;
        const EntitySpec& spec = context.level.objects[body.entity].spec;
        if (!spec.walks && collider->body_type != BodyType::dynamic) continue;
        if (spec.is_rope && ropes == RopeLinks::left_out) continue;
        movables.push_back(
            {*context.game.find_loaded(body.entity), body, collider->shape, spec.body_spec(body.part), spec.walks});
    }
    return movables;
}

void add_velocity(const GameContext& context, const MovableBody& movable, Vec2 change) {
    Entity& entity = movable.entity;
    if (!movable.walks) {
        context.world.apply_impulse(movable.body, change * movable.spec.mass_kg, movable.shape.centre);
        movable.motion().velocity += change;
    } else if (!entity.ground.grounded || change.y > context.tuning.world.gravity_mps2 * tick_s) {
        launch(entity.motion, entity.ground, entity.motion.velocity + change);
    }
}

bool has_room_for(const GameContext& context, const Shape& shape, LooseBodies loose) {
    const auto is_in_the_way = [&](const Collider* body) {
        const bool is_loose = context.level.objects[body->body.entity].spec.is_free();
        return body->collision_mode == CollisionMode::solid && (!is_loose || loose == LooseBodies::counted);
    };
    return context.level.terrain.has_room_for(shape) && std::ranges::none_of(bodies_in(context, shape), is_in_the_way);
}

bool is_sheltered(const GameContext& context, const Shape& shape, Vec2 from) {
    // Starting just off its surface keeps a neighbour that is flush with it from counting as a barrier.
    const ClosestPoint near = closest_point(shape, from);
    return near.distance > 0 && is_barrier_between(context.world, near.point + near.normal * 0.001, from);
}

void hit_all_in(const GameContext& context, const Shape& area, EntityId except, const HitInfo& hit) {
    // A hit can remove colliders, so the ids are collected first.
    std::vector<EntityId> ids;
    for (const Collider* collider : bodies_in(context, area)) {
        if (!is_sheltered(context, collider->shape, hit.at)) ids.push_back(collider->body.entity);
    }
    sort_unique(ids);
    for (const EntityId id : ids) {
        if (id != except) hit_entity(context, id, hit);
    }
}

void blast(const GameContext& context, Vec2 centre, double radius_m) {
    const auto is_in_the_open = [&](Vec2 point) { return !context.level.terrain.touches(Shape::line(centre, point)); };
    const auto sees = [&](const Shape& shape) {
        return is_in_the_open(shape.centre) && !is_sheltered(context, shape, centre);
    };
    context.report({events::exploded, centre});
    for (const MovableBody& movable : movables_in(context, Shape::circle(radius_m, centre), RopeLinks::included)) {
        if (sees(movable.shape))
            add_velocity(context, movable, blast_velocity_at(movable.shape.centre, centre, radius_m));
    }
    for (const Entity& entity : context.game.loaded) {
        const Vec2 at = entity.motion.centre;
        if (distance(at, centre) >= radius_m) continue;
        const Collider* body = context.world.collider(main_body(entity.id));
        const bool ignores_doors = context.level.objects[entity.id].spec.feels_blasts_through_doors;
        if (ignores_doors ? is_in_the_open(at) : sees(body != nullptr ? body->shape : Shape::circle(0, at)))
            hit_entity(context, entity.id, {HitInfo::Cause::blast, at, unit_or(at - centre, up)});
    }

    context.for_each_hero([&](const GameContext& each) {
        const Vec2 at = each.hero.motion.centre;
        if (distance(at, centre) > radius_m || !sees(each.hero_shape())) return;
        if (distance(at, centre) < radius_m * harmful_share) hurt_hero(each, centre);
        throw_hero(each, blast_velocity_at(at, centre, radius_m));
    });
}

}  // namespace fox
