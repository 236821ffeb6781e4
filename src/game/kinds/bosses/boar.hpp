#pragma once

#include "game/kinds/bosses/boss.hpp"

namespace fox {

struct Boar : BossKind<Boar> {
    static constexpr std::string_view name = "boar";
    static constexpr std::string_view summary =
        "The boar is a boss 2.6 m across. In phase 1, it charges until a wall dazes it. Phase 2 adds a leap that ends "
        "in a slam, and phase 3 adds lobbed seeds.";
    static constexpr Attacks attacks{{{4, attacks::stampede, true}, {3, attacks::slam}, {1, attacks::volley}}};

    static EntitySpec make_spec(const Config&, const EntitySpecArguments&) { return boss_spec(1.3, false); }
};

}  // namespace fox
