#include "game/entities/entity_update.hpp"

#include "game/entities/area_effects.hpp"
#include "game/entities/entity_context.hpp"
#include "game/hero/hero.hpp"

namespace fox {
namespace {

Hero& hero_watched_by(const Entity& entity, GameState& state) {
    const int8_t player = entity.watched_player;
    const bool has_chosen = player >= 0 && player < state.player_count() && state.hero_of(player).is_active();
    return state.hero_of(has_chosen ? player : state.player_nearest(entity.motion.centre));
}

template <class Visit>
void for_each_active(const GameContext& game_context, Visit visit) {
    for (Entity& entity : game_context.game.loaded) {
        if (entity.removed) continue;
        EntityContext context(game_context.about(hero_watched_by(entity, game_context.game)), entity);
        visit(context);
    }
}

void move_walker(EntityContext& context) {
    Entity& entity = context.self;
    if (std::exchange(entity.has_moved_itself, false)) {
        if (!entity.bodiless) context.world.set_position(main_body(entity.id), entity.motion.centre);
        return;
    }
    if (!entity.ground.grounded && !context.object.spec.flies) {
        const double faster = entity.motion.velocity.y - context.tuning.world.gravity_mps2 * tick_s;
        entity.motion.velocity.y = std::max(faster, -context.tuning.walking.fall_speed_mps);
    }
    const WalkResult walk_result = move_walker(entity.motion, entity.ground, context.walker_settings(), context.world);
    if (!entity.bodiless) context.world.set_position(main_body(entity.id), entity.motion.centre);
    if (walk_result.wall) context.object.kind->on_wall(context, *walk_result.wall);
    if (walk_result.crushed) hit_entity(context, entity.id, {HitInfo::Cause::crush, entity.motion.centre, -up});
}

// Box2D lets a far heavier body press a light one into the ground. Such a body counts as crushed.
void break_if_buried(const EntityContext& context) {
    constexpr double crushed_depth_m = 0.14;
    const Collider& body = *context.world.collider(main_body(context.self.id));
    if (body.moved != Vec2{} && context.level.terrain.touches(body.shape.shrunk(crushed_depth_m))) {
        hit_entity(context, context.self.id, {HitInfo::Cause::crush, body.shape.centre, -up});
    }
}

// Enemies and switches have no body in Box2D, so a thrown thing looks for them itself.
void hit_with_thrown(const EntityContext& context) {
    constexpr double least_speed_mps = 3;
    const Motion& motion = context.self.motion;
    const double speed = length(motion.velocity);
    context.self.is_thrown = speed >= least_speed_mps;
    const Shape shape = context.world.collider(main_body(context.self.id))->shape;
    std::vector<const Collider*> near;
    context.world.colliders_in(shape.bounds(), near);
    std::vector<EntityId> struck;
    for (const Collider* other : near) {
        if (other->collision_mode == CollisionMode::shots_only && shape_distance(shape, other->shape) == 0 &&
            !is_sheltered(context, other->shape, motion.centre))
            struck.push_back(other->body.entity);
    }
    for (const EntityId id : struck)
        hit_entity(context, id, {HitInfo::Cause::thrown, motion.centre, unit_or(motion.velocity, up), speed});
}

// The entity gets a hit before it is removed, because it may have a door to open or may reset its position.
void remove_if_in_a_pit(const EntityContext& context) {
    const auto is_lost = [&] { return !context.self.removed && context.self.motion.centre.y < context.pit_floor_y(); };
    if (is_lost()) hit_entity(context, context.self.id, {HitInfo::Cause::pit, context.self.motion.centre, -up});
    if (is_lost()) context.remove();
}

// A body that falls hard on a hero hurts him, unless his partner holds it or has just thrown it.
void hurt_if_fallen_on(const GameContext& context, BodyId body, Vec2 from_hero, double speed_mps) {
    const Hero& hero = context.hero;
    const Hero* partner = context.partner();
    const Entity* entity = context.game.find_loaded(body.entity);
    const bool is_the_partners = partner != nullptr && entity != nullptr &&
                                 (entity->thrower == partner->player || partner->grab.entity == entity->id);
    const bool is_harmful = from_hero.y > 0.5 && speed_mps > context.tuning.crate.harmful_speed_mps;
    if (is_harmful && !hero.is_curled() && !is_the_partners) hurt_hero(context, hero.motion.centre + up);
}

void handle_impact(const GameContext& game_context, const Impact& impact) {
    GameState& state = game_context.game;
    for (const auto& [one, other, normal] :
         {std::tuple(impact.a, impact.b, impact.normal), std::tuple(impact.b, impact.a, -impact.normal)}) {
        if (one.is_hero()) {
            hurt_if_fallen_on(game_context.about(state.hero_of(one.part)), other, normal, impact.speed_mps);
        } else if (Entity* entity = state.find_loaded(other.entity)) {
            entity->thrower = Entity::no_player;
        }
    }
    const auto is_thrown = [&](BodyId body) {
        const Entity* entity = game_context.game.find_loaded(body.entity);
        return entity != nullptr && entity->is_thrown;
    };
    const HitInfo::Cause cause =
        is_thrown(impact.a) || is_thrown(impact.b) ? HitInfo::Cause::thrown : HitInfo::Cause::impact;
    game_context.report({events::thudded, impact.at, impact.normal, impact.speed_mps});
    hit_entity(game_context, impact.a.entity, {cause, impact.at, -impact.normal, impact.speed_mps});
    hit_entity(game_context, impact.b.entity, {cause, impact.at, impact.normal, impact.speed_mps});
}

bool is_touched_by_hero(const EntityContext& context) {
    const EntitySpec& spec = context.object.spec;
    const Vec2 centre = context.hero.motion.centre;
    // Water, wind and spikes are drawn all over their areas, so they act on both sides of a wall that they cross.
    const bool fills_its_area = spec.supports_hero || spec.deadly || spec.fills_its_area;
    return context.hero.is_active() &&
           closest_point(context.touch_area(), centre).distance < context.tuning.hero.radius_m &&
           (fills_its_area || context.can_reach(centre));
}

}  // namespace

void add_bodies(const GameContext& game_context, const Entity& entity) {
    const LevelObject& object = game_context.level.objects[entity.id];
    const EntitySpec& spec = object.spec;
    if (entity.bodiless) return;
    if (spec.body) game_context.world.add(main_body(entity.id), *spec.body, entity.motion);
    for (int part = 0; part < std::ssize(entity.parts); ++part)
        game_context.world.add({entity.id, part + 1}, spec.parts[part].spec, entity.parts[part]);
    for (const JointSpec& joint : spec.joints) game_context.world.connect_bodies(entity.id, joint, object.centre());
}

void report_hero_failure(const GameContext& game_context) {
    for_each_active(game_context, [](EntityContext& context) { context.object.kind->on_hero_failed(context); });
}

void tick_entities(const GameContext& game_context) {
    for_each_active(game_context, [](EntityContext& context) { context.object.kind->tick(context); });
}

void move_entities(const GameContext& game_context) {
    for_each_active(game_context, [](EntityContext& context) {
        Entity& entity = context.self;
        if (context.object.spec.is_dynamic()) entity.motion = context.world.motion(main_body(entity.id));
        for (int part = 0; part < std::ssize(entity.parts); ++part)
            entity.parts[part] = context.world.motion({entity.id, part + 1});
    });
    for (const Impact& impact : game_context.world.impacts()) handle_impact(game_context, impact);
    for (const EntityId id : game_context.world.squeezed())
        hit_entity(game_context, id, {HitInfo::Cause::crush, {}, -up});
    for_each_active(game_context, [](EntityContext& context) {
        const EntitySpec& spec = context.object.spec;
        if (spec.walks) move_walker(context);
        if (context.self.is_thrown) hit_with_thrown(context);
        if (spec.is_free() && !spec.walks) break_if_buried(context);
        if (spec.is_free()) remove_if_in_a_pit(context);
    });
}

void handle_hero_touches(const GameContext& game_context) {
    GameState& state = game_context.game;
    for (Entity& entity : state.loaded) {
        if (!game_context.level.objects[entity.id].spec.touch_area) continue;
        std::array<bool, most_players> touching{};
        for (int player = 0; player < state.player_count() && !entity.removed; ++player) {
            EntityContext context(game_context.about(state.hero_of(player)), entity);
            touching[player] = is_touched_by_hero(context);
            if (touching[player]) context.object.kind->on_touch(context);
        }
        entity.touching = touching;
    }
}

void erase_removed_entities(const GameContext& game_context) {
    std::erase_if(game_context.game.loaded, [](const Entity& entity) { return entity.removed; });
}

}  // namespace fox
