#pragma once

#include <map>
#include <utility>

#include "core/input/input.hpp"
#include "game/entities/entity.hpp"
#include "game/sim/shots.hpp"

namespace fox {

// The hero's current push of a crate or another pushable entity.
struct PushState {
    EntityId entity = no_entity;
    int ticks = 0;        // The time since the push began.
    int slack_ticks = 0;  // The time since the hero last touched the entity.

    Vec2 forward;  // The direction into the face that the hero leans on.

    friend bool operator==(const PushState&, const PushState&) = default;
};

// The water that the hero is in, and whether he floats in it.
struct SwimState {
    double surface_y = 0;
    double current_mps = 0;
    bool touched = false;  // Whether the hero touched water in the last tick.
    bool afloat = false;

    friend bool operator==(const SwimState&, const SwimState&) = default;
};

// Where an assist puts the hero back instead of letting him die.
struct RescuePoint {
    Vec2 centre;
    Vec2 next_centre;  // This replaces `centre` once the hero is well past it, so he is never put on a brink.
    bool is_due = false;

    friend bool operator==(const RescuePoint&, const RescuePoint&) = default;
};

// The hero's attempts to get away from machines that may be holding him. See track_trap_escape in hero.hpp.
struct TrapEscapeState {
    // These describe the current attempt: its direction, its age, where it began, and the heights that it has covered.
    int heading = 0;
    int ticks = 0;
    double from_x = 0;
    double low_y = 0;
    double high_y = 0;
    bool was_moved = false;  // Whether a machine moved the hero during this attempt.

    // These count down the time for which a failed attempt is remembered, and for which machines leave him alone.
    int failed_left_ticks = 0;
    int failed_right_ticks = 0;
    int released_ticks = 0;

    friend bool operator==(const TrapEscapeState&, const TrapEscapeState&) = default;
};

// The state of the player's character. Fields that end in `_ticks` are timers.
struct Hero {
    Motion motion;
    GroundContact ground;
    int facing = 1;
    int health = 0;
    bool jumping = false;  // Whether he is in a jump whose height still follows the button.
    bool rolling = false;
    // Whether something has moved into the hero that he could not get out of.
    bool pinned = false;
    bool extra_jump_spent = false;
    PushState push;
    SwimState swim;
    RescuePoint rescue;
    TrapEscapeState trap_escape;
    int coyote_ticks = 0;
    int jump_buffer_ticks = 0;
    int pellet_cooldown_ticks = 0;
    int acorn_cooldown_ticks = 0;
    int invulnerable_ticks = 0;
    int stun_ticks = 0;
    int dead_ticks = 0;

    bool is_supported() const { return ground.grounded || swim.afloat; }
    bool alive() const { return health > 0; }
    friend bool operator==(const Hero&, const Hero&) = default;
};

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

enum class Outcome { playing, won };

// Everything that changes in play, as a plain value that can be copied. An object that is in none of `loaded`,
// `unloaded` and `removed` is still as the level defines it.
struct GameState {
    int tick = 0;
    int rebuilt_tick = 0;  // The tick at which the hero last returned to a checkpoint.
    Outcome outcome = Outcome::playing;
    AttemptProgress progress;
    Input held;
    Hero hero;
    std::vector<Entity> loaded;           // The simulated entities near the hero, in id order.
    std::map<EntityId, Entity> unloaded;  // The entities that changed and are now too far away to simulate.
    IdSet removed;
    IdSet pressed_plates;  // The plates that are down.
    std::vector<Shot> shots;
    // Where the hero was when the loaded entities were last chosen.
    Vec2 streaming_centre;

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
    // Once the hero has died or won, nothing sees or harms him.
    bool hero_is_in_play() const { return hero.alive() && !is_won(); }
    // Returns whether a source, such as a switch or a plate, is on.
    bool is_on(EntityId source) const { return progress.latched.contains(source) || pressed_plates.contains(source); }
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
    for (const IdSet* ids : {&state.removed, &state.pressed_plates, &state.progress.collected, &state.progress.latched})
        bytes += ids->size() * sizeof(EntityId);
    for (const Entity& entity : state.loaded) bytes += entity_bytes(entity);
    for (const auto& [id, entity] : state.unloaded) bytes += entity_bytes(entity) + 2 * per_allocation;
    return bytes;
}

}  // namespace fox
