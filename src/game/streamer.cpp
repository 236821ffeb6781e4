#include "game/streamer.hpp"

#include <set>

#include "game/things.hpp"
#include "game/tick_context.hpp"

namespace fox {
namespace {

constexpr double refresh_distance_m = 2;
constexpr int refresh_ticks = 30;
// More than a body at its top speed goes between two refreshes, so that none outruns its ground.
constexpr double terrain_margin_m = 14;
constexpr double stray_distance_m = 2;

Bounds bounds_of(const Level& level, const Thing& thing) {
    return level.objects[thing.id].bounds_at(thing.motion.centre, thing.motion.angle_rad);
}

bool has_strayed(const Level& level, const Thing& thing) {
    return !level.objects[thing.id].home().grown(stray_distance_m).contains(bounds_of(level, thing));
}

Bounds resting_bounds(const Level& level, const State& state, ThingId id) {
    const auto parked = state.parked.find(id);
    return parked == state.parked.end() ? level.objects[id].home() : bounds_of(level, parked->second);
}

bool can_fall(const Blueprint& blueprint) {
    return blueprint.walks || blueprint.is_loose();
}

void load_terrain(const Scene& scene) {
    Bounds area = keeping_region(scene.state, scene.tuning);
    for (const Thing& thing : scene.state.live) {
        if (can_fall(scene.level.objects[thing.id].blueprint)) area = area.with(bounds_of(scene.level, thing));
    }
    scene.world.load_terrain(scene.level.terrain.chunk_index().find(area.grown(terrain_margin_m)));
}

}  // namespace

Bounds waking_region(const State& state, const Tuning& tuning) {
    return Bounds{state.live_centre, state.live_centre}.grown(tuning.world.wake_distance_m);
}

Bounds keeping_region(const State& state, const Tuning& tuning) {
    return Bounds{state.live_centre, state.live_centre}.grown(tuning.world.rest_distance_m);
}

std::optional<Thing> current_thing(const Level& level, const State& state, ThingId id) {
    if (state.has_lost(id)) return std::nullopt;
    if (const Thing* live = state.find_live(id)) return *live;
    const auto parked = state.parked.find(id);
    return parked == state.parked.end() ? level.fresh_thing(id) : parked->second;
}

void Streamer::restore(const Scene& scene) {
    strays_ = {};
    for (const auto& [id, thing] : scene.state.parked) {
        if (has_strayed(scene.level, thing)) strays_.insert(id);
    }
    load_terrain(scene);
    for (const Thing& thing : scene.state.live) add_bodies(scene, thing);
}

void Streamer::update(const Scene& scene) {
    const State& state = scene.state;
    const bool moved = distance(state.hero.motion.centre, state.live_centre) > refresh_distance_m;
    if (moved || state.tick % refresh_ticks == 0) refresh(scene);
}

std::vector<ThingId> Streamer::resting_in(const Level& level, const State& state, const Bounds& area) const {
    std::vector<ThingId> found = level.object_index.find(area.grown(stray_distance_m));
    found.insert(found.end(), strays_.begin(), strays_.end());
    std::erase_if(found, [&](ThingId id) {
        return state.find_live(id) != nullptr || state.has_lost(id) || !resting_bounds(level, state, id).overlaps(area);
    });
    sort_unique(found);
    return found;
}

std::vector<Thing> Streamer::things_in(const Level& level, const State& state, const Bounds& area) const {
    std::vector<Thing> things;
    std::copy_if(state.live.begin(), state.live.end(), std::back_inserter(things),
                 [&](const Thing& thing) { return bounds_of(level, thing).overlaps(area); });
    for (const ThingId id : resting_in(level, state, area)) {
        if (auto thing = current_thing(level, state, id)) things.push_back(std::move(*thing));
    }
    return things;
}

// What is stacked on a thing that travels.
std::vector<ThingId> Streamer::load_on(const Scene& scene, ThingId carrier) const {
    const Blueprint& blueprint = scene.level.objects[carrier].blueprint;
    if (!blueprint.body || blueprint.travel.size() == Vec2{}) return {};
    std::vector<ThingId> load;
    std::vector<Bounds> bases{
        Bounds::around(current_thing(scene.level, scene.state, carrier)->motion.centre, blueprint.size / 2)};
    for (size_t next = 0; next < bases.size(); ++next) {
        const Bounds base = bases[next];
        for (const Thing& thing :
             things_in(scene.level, scene.state, Bounds{{base.min.x, base.max.y}, base.max}.grown(0.1))) {
            const bool is_on_it =
                scene.level.objects[thing.id].blueprint.is_free() && thing.motion.centre.y > base.max.y;
            if (!is_on_it || std::find(load.begin(), load.end(), thing.id) != load.end()) continue;
            load.push_back(thing.id);
            bases.push_back(bounds_of(scene.level, thing));
        }
    }
    return load;
}

// What is near, whatever may be holding that up, and whatever it carries: no pile is cut off from its base.
std::vector<ThingId> Streamer::wanted(const Scene& scene) const {
    const auto& [level, tuning, state, world, events] = scene;
    const Bounds waking = waking_region(state, tuning);
    const Bounds keeping = keeping_region(state, tuning);
    std::vector<ThingId> ids = resting_in(level, state, waking);
    std::vector<const Thing*> leaving;
    for (const Thing& thing : state.live) {
        if (bounds_of(level, thing).overlaps(keeping)) {
            ids.push_back(thing.id);
        } else {
            leaving.push_back(&thing);
        }
    }

    std::set<ThingId> attached;
    for (size_t next = 0; next < ids.size(); ++next) {
        const ThingId id = ids[next];
        const Thing* live = scene.state.find_live(id);
        const Bounds own = live != nullptr ? bounds_of(level, *live) : resting_bounds(level, state, id);
        const Bounds base = Bounds{own.min, {own.max.x, own.min.y}}.grown(0.1);
        if (!waking.contains(own.grown(terrain_margin_m)) || live == nullptr) {
            for (const ThingId rider : load_on(scene, id)) {
                if (attached.insert(rider).second) ids.push_back(rider);
            }
        }
        if (!can_fall(level.objects[id].blueprint) || waking.contains(base)) continue;
        const auto add_if_under = [&](ThingId other, const Bounds& bounds) {
            const bool holds = bounds.overlaps(base) && bounds.min.y < base.min.y;
            if (holds && attached.insert(other).second) ids.push_back(other);
        };
        for (const ThingId other : resting_in(level, state, base))
            add_if_under(other, resting_bounds(level, state, other));
        for (const Thing* other : leaving) add_if_under(other->id, bounds_of(level, *other));
    }
    sort_unique(ids);
    return ids;
}

void Streamer::park(const Scene& scene, const Thing& thing) {
    scene.world.remove(thing.id);
    if (thing == scene.level.fresh_thing(thing.id)) return;
    scene.state.parked[thing.id] = thing;
    if (has_strayed(scene.level, thing)) strays_.insert(thing.id);
}

Thing Streamer::bring_back(const Scene& scene, ThingId id) {
    const auto parked = scene.state.parked.extract(id);
    Thing thing = parked ? parked.mapped() : scene.level.fresh_thing(id);
    strays_.erase(id);
    TickContext context(scene, thing);
    context.placement.kind->wake(context);
    return thing;
}

void Streamer::exchange(const Scene& scene, const std::vector<ThingId>& ids) {
    State& state = scene.state;
    for (const Thing& thing : state.live) {
        if (!std::binary_search(ids.begin(), ids.end(), thing.id)) park(scene, thing);
    }
    std::vector<ThingId> arrivals;
    std::copy_if(ids.begin(), ids.end(), std::back_inserter(arrivals),
                 [&](ThingId id) { return state.find_live(id) == nullptr; });
    // A lift may wake somewhere else along its path, and then its load does too, unless that is in the ground.
    std::map<ThingId, std::pair<ThingId, Vec2>> carriers;
    for (const ThingId id : arrivals) {
        for (const ThingId rider : load_on(scene, id))
            carriers[rider] = {id, current_thing(scene.level, state, id)->motion.centre};
    }

    std::vector<Thing> live;
    live.reserve(ids.size());
    for (const ThingId id : ids) {
        const Thing* staying = state.find_live(id);
        live.push_back(staying != nullptr ? *staying : bring_back(scene, id));
    }
    state.live = std::move(live);
    for (const ThingId id : arrivals) {
        Thing& thing = *state.find_live(id);
        if (const auto found = carriers.find(id); found != carriers.end()) {
            const auto& [carrier, was_at] = found->second;
            const Vec2 carried = thing.motion.centre + state.find_live(carrier)->motion.centre - was_at;
            const Shape shape =
                scene.level.objects[id].blueprint.spec_of(0).shape.placed(carried, thing.motion.angle_rad);
            const Terrain& terrain = scene.level.terrain;
            if (terrain.has_room_for(shape.shrunk(0.015))) thing.motion.centre = carried;
        }
        add_bodies(scene, thing);
    }
}

void Streamer::refresh(const Scene& scene) {
    State& state = scene.state;
    state.live_centre = state.hero.motion.centre;
    const std::vector<ThingId> ids = wanted(scene);
    if (!std::ranges::equal(ids, state.live, {}, {}, &Thing::id)) exchange(scene, ids);
    load_terrain(scene);
}

}  // namespace fox
