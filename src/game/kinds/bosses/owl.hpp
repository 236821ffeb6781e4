#pragma once

#include "game/kinds/bosses/boss.hpp"

namespace fox {

struct Owl : BossKind<Owl> {
    static constexpr std::string_view name = "owl";
    static constexpr std::string_view summary =
        "The owl is a boss 2.4 m across that hovers where it is placed. In phase 1, it swoops at the fox. Phase 2 adds "
        "a fan of darts, and phase 3 adds a gale that blows the fox away.";
    static constexpr Attacks attacks{{{1.6, attacks::swoop}, {0.6, attacks::fan}, {1.8, attacks::gale}}};

    static EntitySpec make_spec(const Config&, const EntitySpecArguments&) { return boss_spec(1.2, true); }
};

}  // namespace fox
