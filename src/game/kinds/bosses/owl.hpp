#pragma once

#include "game/kinds/bosses/boss.hpp"

namespace fox {

struct Owl : BossKind<Owl> {
    static constexpr std::string_view name = "owl";
    static constexpr std::string_view summary =
        "The owl is a boss 2.4 m across that hovers where it is placed, and escapes into the sky when it is beaten. "
        "Each object is one phase of a fight, which the manual's page on bosses explains.";
    static constexpr BossAttackTypes attack_types{&boss_attacks::swoop, &boss_attacks::fan, &boss_attacks::gale,
                                                  &boss_attacks::ring, &boss_attacks::stones};

    static EntitySpec make_spec(const Config&, const EntitySpecArguments&) { return boss_spec(1.2, true); }
};

}  // namespace fox
