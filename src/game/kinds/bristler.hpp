#pragma once

#include "game/enemy.hpp"
#include "game/hero_health.hpp"

namespace fox {

struct Bristler : EnemyDefaults {
    static constexpr std::string_view name = "bristler";
    static constexpr std::string_view summary =
        "Walks, and stops to raise its spines when the hero is near. A stomp or a roll only hurts him; a shot defeats "
        "it.";
    static constexpr double speed_mps = 1.2;

    enum class Act { walk, warn };
    using Memory = Routine<Act>;

    static Blueprint blueprint(const Props&, const Site&) { return enemy_blueprint(0.45); }
    static std::string_view activity(const Memory& memory) { return memory.clip({"walk", "warn"}); }

    static void tick(const Props&, Memory& memory, TickContext& context) {
        const bool is_alarmed = sees_hero(context, {4, 4});
        if (memory.act == Act::walk && is_alarmed) memory.warn(context);
        if (memory.is_time_up() && !is_alarmed) memory.begin(Act::walk);
        patrol(context, memory.act == Act::walk ? speed_mps : 0);
    }
    static void touch(const Props&, Memory&, TickContext& context) { hurt_hero(context, context.self.motion.centre); }
    static void hit(const Props&, Memory&, TickContext& context, const Blow&) { defeat(context); }
};

}  // namespace fox
