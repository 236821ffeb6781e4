#pragma once

#include "game/kinds/bosses/boss.hpp"

namespace fox {

struct Crab : BossKind<Crab> {
    static constexpr std::string_view name = "crab";
    static constexpr std::string_view summary =
        "The crab is a boss 2.6 m across. In phase 1, it lobs seeds. Phase 2 adds a charge that ends when a wall dazes "
        "it, and phase 3 adds darts that fall from the roof.";
    static constexpr Attacks attacks{{{1, attacks::volley}, {4, attacks::stampede, true}, {2.2, attacks::rockfall}}};

    static EntitySpec make_spec(const Config&, const EntitySpecArguments&) { return boss_spec(1.3, false); }
};

}  // namespace fox
