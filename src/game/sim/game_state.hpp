#pragma once

#include <map>
#include <tuple>
#include <utility>

#include "game/entities/entity.hpp"
#include "game/hero/hero_state.hpp"
#include "game/sim/shots.hpp"

namespace fox {

// The progress in a level that survives a death.
struct AttemptProgress {
    EntityId checkpoint = no_entity;
    IdSet collected;
    // The sources that are on for good, such as a switch that has been shot.
    IdSet latched;
    int gems = 0;
    int deaths = 0;

    friend bool operator==(const AttemptProgress&, const AttemptProgress&) = default;
};

// The part of a level's logic that a death resets.
struct LogicState {
    IdSet on;                             // The plates, zones, timers and toggles that are on.
    IdSet activated;                      // The timers and toggles that were activated when they were last looked at.
    IdSet due;                            // The timers and toggles whose sources have changed since then.
    std::map<EntityId, int> timer_ticks;  // How long ago each running timer started.

    friend bool operator==(const LogicState&, const LogicState&) = default;
};

// A doorway that one of two heroes has gone through and the other has not.
struct DoorwayBetween {
    EntityId door;
    int side_of_first;  // This is -1 if the first hero is to the left of it, and 1 if he is to the right.

    friend bool operator==(DoorwayBetween, DoorwayBetween) = default;
};

// What keeps two heroes apart. See game/coop/separation.hpp.
struct SeparationState {
    Vec2 trailing_point;  // It follows the point halfway between them, a few seconds behind.
    std::vector<DoorwayBetween> doorways;

    friend bool operator==(const SeparationState&, const SeparationState&) = default;
};

enum class Outcome { playing, won };

// Everything that changes in play, as a plain value that can be copied. An object that is in none of `loaded`,
// `unloaded` and `removed` is still as the level defines it.
struct GameState {
    int tick = 0;
    int rebuilt_tick = 0;  // The tick at which the hero last returned to a checkpoint.
    Outcome outcome = Outcome::playing;
    bool goal_was_secret = false;
    AttemptProgress progress;
    Hero hero;
    std::optional<Hero> second_hero;
    SeparationState separation;
    std::vector<Entity> loaded;           // The simulated entities near the hero, in id order.
    std::map<EntityId, Entity> unloaded;  // The entities that changed and are now too far away to simulate.
    IdSet removed;
    LogicState logic;
    // The entities that have just appeared or jumped somewhere. What is loaded is chosen again before they move.
    IdSet arrivals;
    // How often the hero has failed near each hint, and against each boss. A death does not reset it.
    std::map<EntityId, int> failures;
    std::vector<Shot> shots;
    // Where each hero was when the loaded entities were last chosen.
    std::array<Vec2, most_players> streaming_centres;

    int player_count() const { return second_hero ? 2 : 1; }
    const Hero& hero_of(int player) const { return player == 0 ? hero : second_hero.value(); }
    Hero& hero_of(int player) { return player == 0 ? hero : second_hero.value(); }
    // Returns null for a hero who plays alone.
    const Hero* partner_of(const Hero& one) const { return second_hero ? &hero_of(1 - one.player) : nullptr; }
    // Returns the player of the nearest hero. One who is active comes before one who is not.
    int player_nearest(Vec2 point) const {
        if (!second_hero) return 0;
        const auto rank = [&](const Hero& one) {
            const Vec2 way = one.motion.centre - point;
            return std::tuple(one.is_in_bubble(), !one.alive(), dot(way, way));
        };
        return rank(*second_hero) < rank(hero) ? 1 : 0;
    }
    const Hero& hero_nearest(Vec2 point) const { return hero_of(player_nearest(point)); }

    const Entity* find_loaded(EntityId id) const {
        const auto found = std::lower_bound(loaded.begin(), loaded.end(), id,
                                            [](const Entity& entity, EntityId wanted) { return entity.id < wanted; });
        return found != loaded.end() && found->id == id && !found->removed ? &*found : nullptr;
    }
    Entity* find_loaded(EntityId id) {
        const Entity* found = std::as_const(*this).find_loaded(id);
        return found == nullptr ? nullptr : &loaded[found - loaded.data()];
    }
    bool is_won() const { return outcome == Outcome::won; }
    bool won_by_secret_exit() const { return is_won() && goal_was_secret; }
    // Once a hero has died or won, nothing sees or harms him.
    bool is_in_play(const Hero& one) const { return one.is_active() && !is_won(); }
    bool hero_is_in_play() const { return is_in_play(hero); }
    // Returns whether a source, such as a switch or a plate, is on.
    bool is_on(EntityId source) const { return progress.latched.contains(source) || logic.on.contains(source); }
    bool is_gone(EntityId id) const { return removed.contains(id) || progress.collected.contains(id); }

    friend bool operator==(const GameState&, const GameState&) = default;
};

// Estimates the memory that a copy of the state takes, erring on the high side.
inline size_t estimated_bytes(const GameState& state) {
    constexpr size_t per_allocation = 32;
    const auto entity_bytes = [](const Entity& entity) {
        return sizeof(Entity) + (entity.parts.empty() ? 0 : per_allocation + entity.parts.size() * sizeof(Motion));
    };
    size_t bytes = sizeof(GameState) + 6 * per_allocation + state.shots.size() * sizeof(Shot);
    for (const IdSet* ids :
         {&state.removed, &state.logic.on, &state.logic.activated, &state.progress.collected, &state.progress.latched})
        bytes += ids->size() * sizeof(EntityId);
    bytes += (state.logic.timer_ticks.size() + state.failures.size()) * 2 * per_allocation;
    for (const Entity& entity : state.loaded) bytes += entity_bytes(entity);
    for (const auto& [id, entity] : state.unloaded) bytes += entity_bytes(entity) + 2 * per_allocation;
    return bytes;
}

}  // namespace fox
