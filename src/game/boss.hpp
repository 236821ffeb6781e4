#pragma once

#include "game/enemy.hpp"

namespace fox {

// A boss is an object for each phase, each of which works the next. A beaten phase is latched as a switch is,
// and that is all it takes for a death to restart only the phase.
struct Boss : EnemyDefaults {
    static constexpr bool can_be_worked = true;
    static constexpr int phases = 3;

    enum class Weakness { weight, roll, dive, bank, crusher };
    static constexpr std::array<std::string_view, 5> weakness_names{"weight", "roll", "dive", "bank", "crusher"};
    enum class Act { absent, asleep, roar, idle, warn, attack, dazed, hurt };

    struct Props {
        double phase = 1;
        Weakness weakness = Weakness::weight;
    };
    struct Memory : Routine<Act> {
        int attack = 0;  // From 0, in the order in which the phases add them.
        int attack_ticks = 0;
        int attacks_sat_out = 0;
        Vec2 prey;  // Where the hero was when the attack began.
    };

    struct Attack {
        double seconds;  // At most.
        void (*tick)(Memory&, const TickContext&);
        bool dazes_at_a_wall = false;
    };
    using Attacks = std::array<Attack, phases>;

    static void describe(Fields& fields, Props& props);
    static Blueprint blueprint_of(double radius_m, bool flies);
    static std::string_view activity(const Memory& memory);
    static void wake(const Props& props, Memory& memory, TickContext& context);
    static void fight(const Attacks& attacks, const Props& props, Memory& memory, TickContext& context);
    static void meet_wall(const Attacks& attacks, Memory& memory, TickContext& context, const Stride::Bump& wall);
    static void touch(const Props& props, Memory& memory, TickContext& context);
    static void hit(const Props& props, Memory& memory, TickContext& context, const Blow& blow);
};

// Gives a boss the hooks that need its own attacks.
template <class K>
struct BossWith : Boss {
    static void tick(const Props& props, Memory& memory, TickContext& context) {
        fight(K::attacks, props, memory, context);
    }
    static void bump(const Props&, Memory& memory, TickContext& context, const Stride::Bump& wall) {
        meet_wall(K::attacks, memory, context, wall);
    }
};

// The phase that is awake, if one is.
const Placement* boss_in_action(const Level& level, const State& state);

}  // namespace fox
