#pragma once

#include "game/boss_attacks.hpp"

namespace fox {

struct Crab : BossWith<Crab> {
    static constexpr std::string_view name = "crab";
    static constexpr std::string_view summary =
        "A boss, 2.6 m across. It lobs seeds; then also scuttles until a wall dazes it; then also brings darts down "
        "from the roof.";
    static constexpr Attacks attacks{{{1, attacks::volley}, {4, attacks::stampede, true}, {2.2, attacks::rockfall}}};

    static Blueprint blueprint(const Props&, const Site&) { return blueprint_of(1.3, false); }
};

}  // namespace fox
