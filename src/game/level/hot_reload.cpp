#include "game/level/hot_reload.hpp"

#include "game/hero/safe_spawn.hpp"
#include "game/kinds/pickups/gem.hpp"
#include "game/level/ground_snap.hpp"

namespace fox {
namespace {

EntityId counterpart(const LevelObject& old, const Level& edited) {
    if (!old.name.empty()) {
        const auto named = std::find_if(edited.objects.begin(), edited.objects.end(), [&](const LevelObject& other) {
            return other.name == old.name && other.kind == old.kind;
        });
        if (named != edited.objects.end()) return static_cast<EntityId>(named - edited.objects.begin());
    }
    for (const EntityId id : edited.object_index.find(old.initial_bounds())) {
        if (edited.objects[id].kind == old.kind && distance(edited.objects[id].at, old.at) < 0.01) return id;
    }
    return no_entity;
}

IdSet counterparts(const IdSet& ids, const Level& old, const Level& edited) {
    IdSet found;
    for (const EntityId id : ids) {
        if (const EntityId other = counterpart(old.objects[id], edited); other != no_entity) found.insert(other);
    }
    return found;
}

std::optional<Vec2> place_for_hero(const Simulation& from, const Level& edited, double radius_m) {
    const Hero& hero = from.state().hero;
    const Vec2 centre = hero.motion.centre;
    const Terrain& terrain = edited.terrain;
    if (!hero.is_active() || centre.x < edited.extent.min.x || centre.x > edited.extent.max.x) return std::nullopt;
    if (terrain.has_room_for(Shape::circle(radius_m - 0.01, centre))) return centre;
    // The ground has risen around the hero, so put him on top of it.
    auto above = terrain.surfaces_at(centre.x, centre.y - radius_m, edited.extent.max.y + 1);
    std::reverse(above.begin(), above.end());
    for (const auto& [y, edge] : above) {
        if (edge->normal().y <= 0) continue;
        if (const auto standing = standing_centre(terrain, {centre.x, y}, radius_m)) return standing;
    }
    return std::nullopt;
}

}  // namespace

RunStart carry_over(const Simulation& from, const Level& edited, const Tuning& tuning) {
    if (from.state().is_won()) return {};
    const Level& old = from.level();
    AttemptProgress progress = from.state().progress;
    if (progress.checkpoint != no_entity) progress.checkpoint = counterpart(old.objects[progress.checkpoint], edited);
    progress.collected = counterparts(progress.collected, old, edited);
    progress.latched = counterparts(progress.latched, old, edited);
    progress.gems = edited.count_of(Gem::name, progress.collected);
    progress.deaths = 0;
    // Every entity is back at its initial position, which may be where the hero stands, or no longer under him.
    const auto place = place_for_hero(from, edited, tuning.hero.radius_m);
    return {progress, place ? safe_centre_near(edited, tuning, progress, *place) : std::nullopt};
}

}  // namespace fox
