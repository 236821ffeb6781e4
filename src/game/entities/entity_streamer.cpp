#include "game/entities/entity_streamer.hpp"

#include <set>

#include "game/entities/entity_context.hpp"
#include "game/entities/entity_update.hpp"
#include "game/entities/riders.hpp"

namespace fox {
namespace {

constexpr double refresh_distance_m = 2;
constexpr int refresh_ticks = 30;
// This is more than a body covers at top speed between two refreshes, so that none outruns the loaded terrain.
constexpr double terrain_margin_m = 14;
constexpr double displaced_distance_m = 2;

Bounds bounds_of(const Level& level, const Entity& entity) {
    return level.objects[entity.id].bounds_at(entity.motion.centre, entity.motion.angle_rad);
}

bool is_displaced(const Level& level, const Entity& entity) {
    return !level.objects[entity.id].initial_bounds().grown(displaced_distance_m).contains(bounds_of(level, entity));
}

Bounds unloaded_bounds(const Level& level, const GameState& state, EntityId id) {
    const auto stored = state.unloaded.find(id);
    return stored == state.unloaded.end() ? level.objects[id].initial_bounds() : bounds_of(level, stored->second);
}

bool can_fall(const EntitySpec& spec) {
    return spec.walks || spec.is_dynamic();
}

// A hero who is absent, dying or in a bubble wakes nothing that his partner does not.
std::array<Vec2, most_players> centres_to_stream_round(const GameState& state) {
    const Hero& first = state.hero_of(0);
    const Hero& second = state.hero_of(state.player_count() - 1);
    if (first.is_active() && second.is_active()) return {first.motion.centre, second.motion.centre};
    const Vec2 centre = state.hero_nearest(first.motion.centre).motion.centre;
    return {centre, centre};
}

void load_terrain(const GameContext& context) {
    Bounds area = unload_region(context.game, context.tuning);
    for (const Entity& entity : context.game.loaded) {
        if (can_fall(context.level.objects[entity.id].spec)) area = area.with(bounds_of(context.level, entity));
    }
    context.world.load_terrain(context.level.terrain.chunk_index().find(area.grown(terrain_margin_m)));
}

}  // namespace

Bounds load_region(const GameState& state, const Tuning& tuning) {
    return Bounds::between(state.streaming_centres[0], state.streaming_centres[1]).grown(tuning.world.wake_distance_m);
}

Bounds unload_region(const GameState& state, const Tuning& tuning) {
    return Bounds::between(state.streaming_centres[0], state.streaming_centres[1]).grown(tuning.world.rest_distance_m);
}

std::optional<Entity> current_entity(const Level& level, const GameState& state, EntityId id) {
    if (state.is_gone(id)) return std::nullopt;
    if (const Entity* loaded = state.find_loaded(id)) return *loaded;
    const auto stored = state.unloaded.find(id);
    return stored == state.unloaded.end() ? level.initial_entity(id) : stored->second;
}

void EntityStreamer::restore(const GameContext& context) {
    displaced_ = {};
    for (const auto& [id, entity] : context.game.unloaded) {
        if (is_displaced(context.level, entity)) displaced_.insert(id);
    }
    load_terrain(context);
    for (const Entity& entity : context.game.loaded) add_bodies(context, entity);
}

void EntityStreamer::update(const GameContext& context) {
    const GameState& state = context.game;
    const bool moved =
        !std::ranges::equal(centres_to_stream_round(state), state.streaming_centres,
                            [](Vec2 now, Vec2 then) { return distance(now, then) <= refresh_distance_m; });
    if (moved || !state.arrivals.empty() || state.tick % refresh_ticks == 0) refresh(context);
}

std::vector<EntityId> EntityStreamer::inactive_in(const Level& level, const GameState& state,
                                                  const Bounds& area) const {
    std::vector<EntityId> found = level.object_index.find(area.grown(displaced_distance_m));
    found.insert(found.end(), displaced_.begin(), displaced_.end());
    std::erase_if(found, [&](EntityId id) {
        return state.find_loaded(id) != nullptr || state.is_gone(id) ||
               !unloaded_bounds(level, state, id).overlaps(area);
    });
    sort_unique(found);
    return found;
}

std::vector<Entity> EntityStreamer::entities_in(const Level& level, const GameState& state, const Bounds& area) const {
    std::vector<Entity> entities;
    std::copy_if(state.loaded.begin(), state.loaded.end(), std::back_inserter(entities),
                 [&](const Entity& entity) { return bounds_of(level, entity).overlaps(area); });
    for (const EntityId id : inactive_in(level, state, area)) {
        if (auto entity = current_entity(level, state, id)) entities.push_back(std::move(*entity));
    }
    return entities;
}

// Returns the entities that are stacked on a travelling entity, such as a lift.
std::vector<EntityId> EntityStreamer::riders_on(const GameContext& context, EntityId carrier) const {
    const EntitySpec& spec = context.level.objects[carrier].spec;
    if (!spec.body || spec.travel.size() == Vec2{}) return {};
    std::vector<EntityId> riders;
    std::vector<Bounds> bases{
        Bounds::around(current_entity(context.level, context.game, carrier)->motion.centre, spec.size / 2)};
    for (size_t next = 0; next < bases.size(); ++next) {
        const Bounds base = bases[next];
        for (const Entity& entity :
             entities_in(context.level, context.game, Bounds{{base.min.x, base.max.y}, base.max}.grown(0.1))) {
            const bool is_on_it =
                context.level.objects[entity.id].spec.is_free() && entity.motion.centre.y > base.max.y;
            if (!is_on_it || std::find(riders.begin(), riders.end(), entity.id) != riders.end()) continue;
            riders.push_back(entity.id);
            bases.push_back(bounds_of(context.level, entity));
        }
    }
    return riders;
}

// Returns the nearby entities, whatever may support them and whatever they carry, so no pile is cut off from its base.
std::vector<EntityId> EntityStreamer::wanted_ids(const GameContext& context) const {
    const auto& [level, tuning, state, hero, world, events] = context;
    const Bounds load_area = load_region(state, tuning);
    const Bounds unload_area = unload_region(state, tuning);
    std::vector<EntityId> ids = inactive_in(level, state, load_area);
    // A spawner that rides may have made something far from where the level's index has it.
    for (const EntityId id : state.arrivals) {
        if (state.unloaded.contains(id)) ids.push_back(id);
    }
    std::vector<const Entity*> leaving;
    for (const Entity& entity : state.loaded) {
        if (bounds_of(level, entity).overlaps(unload_area)) {
            ids.push_back(entity.id);
        } else {
            leaving.push_back(&entity);
        }
    }

    std::set<EntityId> attached;
    for (size_t next = 0; next < ids.size(); ++next) {
        const EntityId id = ids[next];
        for (const EntityId other : level.objects[id].loaded_with) {
            if (!state.is_gone(other) && attached.insert(other).second) ids.push_back(other);
        }
        const Entity* loaded = context.game.find_loaded(id);
        const Bounds own_bounds = loaded != nullptr ? bounds_of(level, *loaded) : unloaded_bounds(level, state, id);
        const Bounds base = Bounds{own_bounds.min, {own_bounds.max.x, own_bounds.min.y}}.grown(0.1);
        // Well inside the load area, whatever rides on a loaded entity is near enough to be loaded anyway.
        if (!load_area.contains(own_bounds.grown(terrain_margin_m)) || loaded == nullptr) {
            for (const EntityId rider : riders_on(context, id)) {
                if (attached.insert(rider).second) ids.push_back(rider);
            }
        }
        if (!can_fall(level.objects[id].spec) || load_area.contains(base)) continue;
        const auto add_if_under = [&](EntityId other, const Bounds& bounds) {
            const bool holds = bounds.overlaps(base) && bounds.min.y < base.min.y;
            if (holds && attached.insert(other).second) ids.push_back(other);
        };
        for (const EntityId other : inactive_in(level, state, base))
            add_if_under(other, unloaded_bounds(level, state, other));
        for (const Entity* other : leaving) add_if_under(other->id, bounds_of(level, *other));
    }
    sort_unique(ids);
    return ids;
}

void EntityStreamer::unload(const GameContext& context, Entity& entity) {
    EntityContext entity_context(context, entity);
    entity_context.object.kind->on_unload(entity_context);
    context.world.remove(entity.id);
    if (entity == context.level.initial_entity(entity.id)) return;
    context.game.unloaded[entity.id] = entity;
    if (is_displaced(context.level, entity)) displaced_.insert(entity.id);
}

Entity EntityStreamer::load_entity(const GameContext& context, EntityId id) {
    const auto stored = context.game.unloaded.extract(id);
    Entity entity = stored ? stored.mapped() : context.level.initial_entity(id);
    displaced_.erase(id);
    EntityContext entity_context(context, entity);
    entity_context.object.kind->on_load(entity_context);
    return entity;
}

void EntityStreamer::set_active(const GameContext& context, const std::vector<EntityId>& ids) {
    GameState& state = context.game;
    for (Entity& entity : state.loaded) {
        if (!std::binary_search(ids.begin(), ids.end(), entity.id)) unload(context, entity);
    }
    std::vector<EntityId> newly_active;
    std::copy_if(ids.begin(), ids.end(), std::back_inserter(newly_active),
                 [&](EntityId id) { return state.find_loaded(id) == nullptr; });
    // A lift may be loaded elsewhere along its path. Its riders then move with it, unless that puts them in the ground.
    std::map<EntityId, std::pair<EntityId, Vec2>> carriers;
    for (const EntityId id : newly_active) {
        for (const EntityId rider : riders_on(context, id))
            carriers[rider] = {id, current_entity(context.level, state, id)->motion.centre};
    }

    std::vector<Entity> loaded;
    loaded.reserve(ids.size());
    for (const EntityId id : ids) {
        const Entity* staying = state.find_loaded(id);
        loaded.push_back(staying != nullptr ? *staying : load_entity(context, id));
    }
    state.loaded = std::move(loaded);
    for (const EntityId id : newly_active) {
        Entity& entity = *state.find_loaded(id);
        if (const auto found = carriers.find(id); found != carriers.end()) {
            const auto& [carrier, was_at] = found->second;
            const Vec2 carried = entity.motion.centre + state.find_loaded(carrier)->motion.centre - was_at;
            const Shape shape =
                context.level.objects[id].spec.body_spec(0).shape.transformed(carried, entity.motion.angle_rad);
            const Terrain& terrain = context.level.terrain;
            constexpr double allowed_overlap_m = 0.015;
            if (terrain.has_room_for(shape.shrunk(allowed_overlap_m))) entity.motion.centre = carried;
        }
        seat_rider(context, entity);
        add_bodies(context, entity);
    }
}

void EntityStreamer::refresh(const GameContext& context) {
    GameState& state = context.game;
    state.streaming_centres = centres_to_stream_round(state);
    const std::vector<EntityId> ids = wanted_ids(context);
    state.arrivals = {};
    if (!std::ranges::equal(ids, state.loaded, {}, {}, &Entity::id)) set_active(context, ids);
    load_terrain(context);
}

}  // namespace fox
