#include "game/carry_over.hpp"

#include "game/arrival.hpp"
#include "game/kinds/gem.hpp"
#include "game/seating.hpp"

namespace fox {
namespace {

ThingId counterpart(const Placement& old, const Level& edited) {
    if (!old.name.empty()) {
        const auto named = std::find_if(edited.objects.begin(), edited.objects.end(), [&](const Placement& other) {
            return other.name == old.name && other.kind == old.kind;
        });
        if (named != edited.objects.end()) return static_cast<ThingId>(named - edited.objects.begin());
    }
    for (const ThingId id : edited.object_index.find(old.home())) {
        if (edited.objects[id].kind == old.kind && distance(edited.objects[id].at, old.at) < 0.01) return id;
    }
    return no_thing;
}

IdSet counterparts(const IdSet& ids, const Level& old, const Level& edited) {
    IdSet found;
    for (const ThingId id : ids) {
        if (const ThingId other = counterpart(old.objects[id], edited); other != no_thing) found.insert(other);
    }
    return found;
}

std::optional<Vec2> place_for_hero(const Simulation& from, const Level& edited, double radius_m) {
    const Hero& hero = from.state().hero;
    const Vec2 centre = hero.motion.centre;
    const Terrain& terrain = edited.terrain;
    if (!hero.alive() || centre.x < edited.extent.min.x || centre.x > edited.extent.max.x) return std::nullopt;
    if (terrain.has_room_for(Shape::circle(radius_m - 0.01, centre))) return centre;
    // The ground has risen round him: he comes out on top of it.
    auto above = terrain.surfaces_at(centre.x, centre.y - radius_m, edited.extent.max.y + 1);
    std::reverse(above.begin(), above.end());
    for (const auto& [y, edge] : above) {
        if (edge->normal().y <= 0) continue;
        if (const auto room = standing_room(terrain, {centre.x, y}, radius_m)) return room;
    }
    return std::nullopt;
}

}  // namespace

Beginning carry_over(const Simulation& from, const Level& edited, const Tuning& tuning) {
    if (from.state().is_won()) return {};
    const Level& old = from.level();
    Progress progress = from.state().progress;
    if (progress.checkpoint != no_thing) progress.checkpoint = counterpart(old.objects[progress.checkpoint], edited);
    progress.collected = counterparts(progress.collected, old, edited);
    progress.latched = counterparts(progress.latched, old, edited);
    progress.gems = edited.count_of(Gem::name, progress.collected);
    progress.deaths = 0;
    // Everything is back where the level has it, which may be where he stands, or no longer under him.
    const auto place = place_for_hero(from, edited, tuning.hero.radius_m);
    return {progress, place ? safe_centre_near(edited, tuning, progress, *place) : std::nullopt};
}

}  // namespace fox
