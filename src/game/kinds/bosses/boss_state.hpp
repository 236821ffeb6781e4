#pragma once

#include <cstdint>

#include "game/kinds/enemies/enemy.hpp"

namespace fox {

// What a boss is doing. The order matters: a fight is on from `waiting` to `hurt`.
enum class BossActivity {
    absent,   // Its phase has not come, or is over.
    lurking,  // It is out of sight until its entrance.
    asleep,
    waiting,  // It has taken over from the phase before, and waits for the hero to come near.
    rumble,   // The ground shakes before its entrance.
    enter,
    leap,  // It leaps or flies back to its place.
    roar,
    idle,
    warn,
    attack,
    dazed,
    hurt,
    defeated,
    beaten,
    escape,
};

struct BossState : TimedEnemyState<BossActivity> {
    Vec2 aim_point;     // Where the hero was when the attack began.
    double path_m = 0;  // How far along its path it is.
    int attack_ticks = 0;
    std::array<uint8_t, most_players> swing_ticks{};  // For this long, each hero still counts as swinging.
    uint8_t blows_taken = 0;
    uint8_t next_attack = 0;  // The search for an attack starts at this index. The one before it is the current one.
    uint8_t attack_type = 0;
    uint8_t leaps = 0;            // How often it has landed in the current attack.
    uint8_t unmoved_attacks = 0;  // How many attacks in a row began without the hero having moved.
    uint8_t last_attacked_player = 0;
    bool has_begun = false;  // The hero has woken this phase, and has not gone far away since.
    bool is_on_its_path = false;
    bool was_jump_held = false;

    bool is_fighting() const { return activity >= BossActivity::waiting && activity <= BossActivity::hurt; }
    // Returns whether it has finished arriving and is not reeling from a blow.
    bool is_on_its_feet() const { return activity >= BossActivity::idle && activity <= BossActivity::dazed; }
    bool is_beaten() const { return activity >= BossActivity::defeated; }

    bool operator==(const BossState&) const = default;
};

}  // namespace fox
