#include "prover/search/novelty.hpp"

#include "core/math/random.hpp"

namespace fox {
namespace {

constexpr double near_m = 14;
constexpr double earned_speed_mps = 11;
constexpr size_t max_paired_crates = 2;  // A heap of crates has too many pairs to try.

uint64_t cell_of(Vec2 point, double size_m) {
    return hash_of(static_cast<int64_t>(std::floor(point.x / size_m)),
                   static_cast<int64_t>(std::floor(point.y / size_m)));
}

uint64_t hash_of_ids(const IdSet& ids) {
    uint64_t hash = 0;
    for (const EntityId id : ids) hash = hash_of(hash, id, 1);
    return hash;
}

std::vector<uint64_t> crate_pairs(const Level& level, const GameState& state, uint64_t context) {
    const Hero& hero = state.hero;
    if (!hero.is_supported()) return {};
    std::vector<uint64_t> pairs;
    std::vector<uint64_t> crates;
    for (const Entity& entity : state.loaded) {
        const LevelObject& object = level.objects[entity.id];
        const Vec2 centre = entity.motion.centre;
        if (!object.spec.pushable || distance(centre, hero.motion.centre) > near_m ||
            distance(centre, object.centre()) < 1 ||
            (!hero.is_moving(entity.id) && length(entity.motion.velocity) >= 0.5))
            continue;
        const uint64_t crate = hash_of(entity.id, cell_of(centre, 1), context);
        pairs.push_back(hash_of(crate, cell_of(hero.motion.centre, 2.5)));
        for (const uint64_t other : crates) pairs.push_back(hash_of(crate, other));
        if (crates.size() < max_paired_crates) crates.push_back(crate);
    }
    return pairs;
}

// Reaching a place with more time left on a countdown is worth keeping.
uint64_t timers_hash(const Level& level, const GameState& state) {
    uint64_t hash = 0;
    for (const auto& [id, ticks] : state.logic.timer_ticks) {
        const TimerSpec& timer = level.objects[id].spec.timer.value();
        if (!timer.repeats) hash = hash_of(hash, id, 4 * ticks / (timer.delay_ticks + timer.on_ticks));
    }
    return hash;
}

// The standard library's hash differs between systems, which would make a seed give different runs.
uint64_t hash_of_text(std::string_view text) {
    uint64_t hash = 0;
    for (const unsigned char letter : text) hash = hash_of(hash, letter);
    return hash;
}

}  // namespace

NoveltyFeatures novelty_features(const Level& level, const GameState& state) {
    const Hero& hero = state.hero;
    const Vec2 at = hero.motion.centre;
    const bool is_steady = hero.is_supported();
    const uint64_t context = hash_of(hash_of_ids(state.progress.latched), hash_of_ids(state.logic.on),
                                     timers_hash(level, state), hero.health);
    // Speed opens ways that a run does not: in a roll, in a swing, or on foot after either.
    const Vec2 velocity = hero.motion.velocity;
    const bool has_speed =
        hero.is_curled() || hero.mode == HeroMode::hanging || std::abs(velocity.x) > earned_speed_mps;
    const int speed_band = has_speed ? static_cast<int>(length(velocity) / 3) * (velocity.x < 0 ? -1 : 1) : 0;
    const uint64_t place =
        hash_of(cell_of(at, is_steady ? 1.25 : 3), is_steady, hero.ground.body.entity, hero.grab.entity,
                hero.mode == HeroMode::in_barrel, hero.loop.solid_side, speed_band, context);
    NoveltyFeatures features{{place}, 0, crate_pairs(level, state, context)};
    uint64_t changes = 0;
    for (const Entity& entity : state.loaded) {
        const LevelObject& object = level.objects[entity.id];
        const EntitySpec& spec = object.spec;
        const Vec2 centre = entity.motion.centre;
        // The activity of an enemy or a hanging weight can be the key to a puzzle.
        const std::string_view activity = object.kind->activity(entity);
        const bool is_busy = spec.is_free() && activity != "idle" && activity != "walk" && activity != "absent";
        if (is_busy && is_steady && distance(centre, at) < near_m)
            features.individual.push_back(
                hash_of(entity.id, hash_of_text(activity), cell_of(centre, 3), cell_of(at, 3), context));
        if (entity.surface_rise_m != 0 && is_steady)
            features.individual.push_back(
                hash_of(entity.id, static_cast<int>(entity.surface_rise_m), cell_of(at, 4), context));
        if (spec.turns_riders && is_steady && distance(centre, at) < near_m + spec.size.x / 2) {
            const Vec2 spoke = direction(entity.motion.angle_rad * static_cast<double>(spec.parts.size()));
            features.individual.push_back(hash_of(entity.id, cell_of(spoke, 0.7), cell_of(at, 4), context));
        }
        if (!spec.body || spec.walks || spec.body->body_type == BodyType::fixed) continue;
        if (spec.is_free() && distance(centre, object.centre()) > 1.5)
            changes = hash_of(changes, entity.id, cell_of(centre, 4));
        if (!is_steady || distance(centre, at) > near_m) continue;
        if (!spec.is_free()) {
            const int heading = sign(entity.motion.velocity.x) * 3 + sign(entity.motion.velocity.y);
            features.individual.push_back(hash_of(entity.id, cell_of(centre, 1.5), heading, cell_of(at, 4), context));
        } else if (hero.is_moving(entity.id) || length(entity.motion.velocity) < 0.5) {
            features.individual.push_back(hash_of(entity.id, cell_of(centre, 1), context));
        }
    }
    for (const EntityId id : state.removed) {
        if (level.objects[id].spec.is_dynamic()) changes = hash_of(changes, id);
    }
    features.combined = hash_of(cell_of(at, 2.5), is_steady, changes, context);
    return features;
}

}  // namespace fox
