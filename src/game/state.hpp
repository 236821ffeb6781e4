#pragma once

#include <map>
#include <utility>

#include "core/input.hpp"
#include "game/thing.hpp"

namespace fox {

struct Shove {
    ThingId thing = no_thing;
    int ticks = 0;        // Since it began.
    int slack_ticks = 0;  // Since he last touched it.

    Vec2 forward;  // Into the face that he leans on.

    friend bool operator==(const Shove&, const Shove&) = default;
};

struct Swim {
    double surface_y = 0;
    double current_mps = 0;
    bool touched = false;  // By water, in the last tick.
    bool afloat = false;

    friend bool operator==(const Swim&, const Swim&) = default;
};

// Where an assist would put him back.
struct Rescue {
    Vec2 centre;
    Vec2 next_centre;  // It takes over once he has got well past it, so that he is never put on a brink.
    bool is_due = false;

    friend bool operator==(const Rescue&, const Rescue&) = default;
};

// His attempts to get away from machines that may be holding him. See hero_struggle.hpp.
struct Struggle {
    // The attempt that is under way: its direction, its age, where it began, and the heights that he has been at.
    int heading = 0;
    int ticks = 0;
    double from_x = 0;
    double low_y = 0;
    double high_y = 0;
    bool was_moved = false;  // By a machine, during this attempt.

    // These count down the time for which a failed attempt is remembered, and for which machines leave him alone.
    int failed_left_ticks = 0;
    int failed_right_ticks = 0;
    int released_ticks = 0;

    friend bool operator==(const Struggle&, const Struggle&) = default;
};

struct Hero {
    Motion motion;
    Footing footing;
    int facing = 1;
    int health = 0;
    bool jumping = false;  // In a jump whose height still follows the button.
    bool rolling = false;
    bool pinned = false;
    bool extra_jump_spent = false;
    Shove shove;
    Swim swim;
    Rescue rescue;
    Struggle struggle;
    int coyote_ticks = 0;
    int jump_buffer_ticks = 0;
    int pellet_wait_ticks = 0;
    int acorn_wait_ticks = 0;
    int mercy_ticks = 0;
    int stun_ticks = 0;
    int dead_ticks = 0;

    bool is_steady() const { return footing.grounded || swim.afloat; }
    bool alive() const { return health > 0; }
    friend bool operator==(const Hero&, const Hero&) = default;
};

enum class ShotKind { pellet, acorn, cannon, seed, dart };

struct Shot {
    ShotKind kind;
    Vec2 at;
    Vec2 velocity;
    int ticks_left;
    Vec2 moved;  // In the last tick.
    bool is_banked = false;
    bool ignores_wind = false;

    bool falls() const { return kind == ShotKind::acorn || kind == ShotKind::seed; }
    // An enemy's passes through other enemies, and never bounces.
    bool is_an_enemys() const { return kind == ShotKind::seed || kind == ShotKind::dart; }

    friend bool operator==(const Shot&, const Shot&) = default;
};

// What a death does not take away.
struct Progress {
    ThingId checkpoint = no_thing;
    IdSet collected;
    IdSet latched;
    int gems = 0;
    int deaths = 0;

    friend bool operator==(const Progress&, const Progress&) = default;
};

enum class Outcome { playing, won };

// All that changes in play: plain, copyable, and free of pointers.
// An object that is in none of `live`, `parked` and `gone` is still as the level has it.
struct State {
    int tick = 0;
    int rebuilt_tick = 0;  // When he last came back to a checkpoint.
    Outcome outcome = Outcome::playing;
    Progress progress;
    Input held;
    Hero hero;
    std::vector<Thing> live;          // Near the hero, in id order.
    std::map<ThingId, Thing> parked;  // Changed, and left behind.
    IdSet gone;
    IdSet pressed;  // The plates that are down.
    std::vector<Shot> shots;
    Vec2 live_centre;

    const Thing* find_live(ThingId id) const {
        const auto found = std::lower_bound(live.begin(), live.end(), id,
                                            [](const Thing& thing, ThingId wanted) { return thing.id < wanted; });
        return found != live.end() && found->id == id && !found->removed ? &*found : nullptr;
    }
    Thing* find_live(ThingId id) {
        const Thing* found = std::as_const(*this).find_live(id);
        return found == nullptr ? nullptr : &live[found - live.data()];
    }
    bool is_won() const { return outcome == Outcome::won; }
    // Once he has died or won, nothing sees or harms him.
    bool hero_is_in_play() const { return hero.alive() && !is_won(); }
    bool is_on(ThingId source) const { return progress.latched.contains(source) || pressed.contains(source); }
    bool has_lost(ThingId id) const { return gone.contains(id) || progress.collected.contains(id); }

    friend bool operator==(const State&, const State&) = default;
};

// The memory that a copy takes, erring high.
inline size_t bytes_of(const State& state) {
    constexpr size_t per_allocation = 32;
    const auto of_thing = [](const Thing& thing) {
        return sizeof(Thing) + (thing.parts.empty() ? 0 : per_allocation + thing.parts.size() * sizeof(Motion));
    };
    size_t bytes = sizeof(State) + 6 * per_allocation + state.shots.size() * sizeof(Shot);
    for (const IdSet* ids : {&state.gone, &state.pressed, &state.progress.collected, &state.progress.latched})
        bytes += ids->size() * sizeof(ThingId);
    for (const Thing& thing : state.live) bytes += of_thing(thing);
    for (const auto& [id, thing] : state.parked) bytes += of_thing(thing) + 2 * per_allocation;
    return bytes;
}

}  // namespace fox
