#pragma once

#include "game/boss_attacks.hpp"

namespace fox {

struct Owl : BossWith<Owl> {
    static constexpr std::string_view name = "owl";
    static constexpr std::string_view summary =
        "A boss, 2.4 m across, that hovers where it is placed. It swoops; then also flings a fan of darts; then also "
        "beats up a gale.";
    static constexpr Attacks attacks{{{1.6, attacks::swoop}, {0.6, attacks::fan}, {1.8, attacks::gale}}};

    static Blueprint blueprint(const Props&, const Site&) { return blueprint_of(1.2, true); }
};

}  // namespace fox
