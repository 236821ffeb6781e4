#pragma once

#include "game/boss_attacks.hpp"

namespace fox {

struct Boar : BossWith<Boar> {
    static constexpr std::string_view name = "boar";
    static constexpr std::string_view summary =
        "A boss, 2.6 m across. It charges until a wall dazes it; then also leaps and slams; then also lobs seeds.";
    static constexpr Attacks attacks{{{4, attacks::stampede, true}, {3, attacks::slam}, {1, attacks::volley}}};

    static Blueprint blueprint(const Props&, const Site&) { return blueprint_of(1.3, false); }
};

}  // namespace fox
