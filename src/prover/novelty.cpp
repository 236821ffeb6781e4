#include "prover/novelty.hpp"

#include "core/random.hpp"

namespace fox {
namespace {

constexpr double near_m = 14;

uint64_t cell_of(Vec2 point, double size_m) {
    return hash_of(static_cast<int64_t>(std::floor(point.x / size_m)),
                   static_cast<int64_t>(std::floor(point.y / size_m)));
}

uint64_t hash_of_ids(const IdSet& ids) {
    uint64_t hash = 0;
    for (const ThingId id : ids) hash = hash_of(hash, id, 1);
    return hash;
}

}  // namespace

Facts facts_of(const Level& level, const State& state) {
    const Hero& hero = state.hero;
    const Vec2 at = hero.motion.centre;
    const bool is_steady = hero.is_steady();
    const uint64_t context = hash_of(hash_of_ids(state.progress.latched), hash_of_ids(state.pressed), hero.health);
    const int roll_speed = hero.rolling ? static_cast<int>(hero.motion.velocity.x / 3) : 0;
    const uint64_t place =
        hash_of(cell_of(at, is_steady ? 1.25 : 3), is_steady, hero.footing.body.thing, roll_speed, context);

    Facts facts{{place}, 0};
    uint64_t changes = 0;
    for (const Thing& thing : state.live) {
        const Placement& placement = level.objects[thing.id];
        const Blueprint& blueprint = placement.blueprint;
        const Vec2 centre = thing.motion.centre;
        // What an enemy or a hanging weight is doing can be the whole puzzle.
        const std::string_view activity = placement.kind->activity(thing);
        const bool is_busy = blueprint.is_free() && activity != "idle" && activity != "walk" && activity != "absent";
        if (is_busy && is_steady && distance(centre, at) < near_m)
            facts.telling.push_back(hash_of(thing.id, std::hash<std::string_view>{}(activity), cell_of(centre, 3),
                                            cell_of(at, 3), context));
        if (!blueprint.body || blueprint.walks || blueprint.body->mobility == Mobility::fixed) continue;
        if (blueprint.is_free() && distance(centre, placement.centre()) > 1.5)
            changes = hash_of(changes, thing.id, cell_of(centre, 4));
        if (!is_steady || distance(centre, at) > near_m) continue;
        if (!blueprint.is_free()) {
            const int heading = sign(thing.motion.velocity.x) * 3 + sign(thing.motion.velocity.y);
            facts.telling.push_back(hash_of(thing.id, cell_of(centre, 1.5), heading, cell_of(at, 4), context));
        } else if (hero.shove.thing == thing.id || length(thing.motion.velocity) < 0.5) {
            facts.telling.push_back(hash_of(thing.id, cell_of(centre, 1), context));
        }
    }
    for (const ThingId id : state.gone) {
        if (level.objects[id].blueprint.is_loose()) changes = hash_of(changes, id);
    }
    facts.in_combination = hash_of(cell_of(at, 2.5), is_steady, changes, context);
    return facts;
}

}  // namespace fox
