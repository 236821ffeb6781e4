#pragma once

#include "game/kinds/bosses/boss.hpp"

namespace fox {

struct Crab : BossKind<Crab> {
    static constexpr std::string_view name = "crab";
    static constexpr std::string_view summary =
        "The crab is a boss 2.6 m across that runs on the ground. Each object is one phase of a fight, which the "
        "manual's page on bosses explains.";
    static constexpr BossAttackTypes attack_types{&boss_attacks::volley, &boss_attacks::charge, &boss_attacks::rockfall,
                                                  &boss_attacks::stream, &boss_attacks::slam};

    static EntitySpec make_spec(const Config&, const EntitySpecArguments&) { return boss_spec(1.3, false); }
};

}  // namespace fox
