#pragma once

#include <vector>

#include "core/field_visitor.hpp"

// The data from which a level's author composes one phase of a boss fight. See docs/bosses.md.
namespace fox {

// One entry of a phase's `attacks`.
struct BossAttack {
    // What the hero must be doing for the boss to choose the attack.
    enum class When { always, near, far, level, above, still, fast };

    size_t type = 0;  // This is an index into the kind's own list of attack types.
    When when = When::always;
    double warning_s = 0.9;
    // For these three, 0 stands for the type's usual value.
    double speed_mps = 0;
    double count = 0;
    double daze_s = 0;
};

enum class BossWeakness { weight, roll, dive, bank, crusher, blast, lava, swing, below };

struct BossConfig {
    enum class Moves { roams, returns, flees, chases };
    enum class Entrance { wakes, from_above, from_below };

    double phase = 1;
    double blows = 1;
    ChoiceSet weaknesses = ChoiceSet::of(BossWeakness::weight);
    bool is_guarded = false;
    std::vector<BossAttack> attacks;
    double pause_s = 1.3;
    Moves moves = Moves::roams;
    Polyline path;
    double speed_mps = 12;
    Entrance entrance = Entrance::wakes;
    double sight_m = 0;

    int blow_count() const { return static_cast<int>(blows); }
    bool runs() const { return moves == Moves::flees || moves == Moves::chases; }
    bool has_a_path() const { return runs() && !path.empty(); }
};

}  // namespace fox
