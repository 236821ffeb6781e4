#pragma once

#include "game/kinds/enemies/enemy.hpp"

namespace fox {

struct Beetle : EnemyDefaults {
    static constexpr std::string_view name = "beetle";
    static constexpr std::string_view summary =
        "A beetle starts by walking left, and turns round at walls and ledges. Touching it hurts the fox. A shot, a "
        "stomp or a roll defeats it.";
    static constexpr double speed_mps = 1.6;
    static constexpr double radius_m = 0.42;

    static EntitySpec make_spec(const Config&, const EntitySpecArguments&) { return enemy_spec(radius_m); }
    static std::string_view activity(const State&) { return "walk"; }
    static void tick(const Config&, State&, EntityContext& context) { patrol(context, speed_mps); }
    static void on_touch(const Config&, State&, EntityContext& context) { handle_hero_contact(context); }
    static void on_hit(const Config&, State&, EntityContext& context, const HitInfo&) { defeat(context); }
};

}  // namespace fox
