#pragma once

#include "game/enemy.hpp"

namespace fox {

struct Beetle : EnemyDefaults {
    static constexpr std::string_view name = "beetle";
    static constexpr std::string_view summary =
        "Walks left first, and turns at walls and ledges. It hurts to touch; a shot, a stomp or a roll defeats it.";
    static constexpr double radius_m = 0.42;

    static Blueprint blueprint(const Props&, const Site&) { return enemy_blueprint(radius_m); }
    static std::string_view activity(const Memory&) { return "walk"; }
    static void tick(const Props&, Memory&, TickContext& context) { patrol(context, context.tuning.beetle.speed_mps); }
    static void touch(const Props&, Memory&, TickContext& context) { meet_hero(context); }
    static void hit(const Props&, Memory&, TickContext& context, const Blow&) { defeat(context); }
};

}  // namespace fox
