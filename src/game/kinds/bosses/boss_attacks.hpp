#pragma once

#include "game/kinds/bosses/boss_config.hpp"
#include "game/kinds/bosses/boss_state.hpp"
#include "game/sim/shots.hpp"

namespace fox {

// One way of attacking. A level chooses among a boss's types, and may change their numbers.
struct BossAttackType {
    // The numbers of one attack, with the usual values filled in.
    struct Numbers {
        double speed_mps = 0;
        int count = 1;
        double daze_s = 0;
    };

    std::string_view name;
    EventType warned_event;
    void (*tick)(const Numbers&, BossState&, const EntityContext&);
    Numbers usual;
    // The attack lasts at most `base_s`, and `each_s` more for each of its count.
    double base_s = 0;
    double each_s = 0;
    bool moves_the_boss = false;  // If so, a boss does not use it while it follows its path.
    bool ends_at_a_wall = false;  // If so, only a wall dazes the boss.

    Numbers numbers_of(const BossAttack& attack) const;
};

// A boss's attack types, in the order of its clips `warn_1`, `attack_1` and so on.
using BossAttackTypes = std::array<const BossAttackType*, 5>;

namespace boss_attacks {

inline constexpr ShotType stone{.name = "stone", .bounce = ShotType::Bounce::losing_speed, .falls = true};

extern const BossAttackType charge, slam, volley, rockfall, stones, stream, swoop, fan, gale, ring;

// Shakes a dart loose over the hero, so that no shelter is safe for long.
void drop_dart_on_hero(const EntityContext& context);

}  // namespace boss_attacks
}  // namespace fox
