#pragma once

#include "game/enemy.hpp"
#include "game/hero_health.hpp"

namespace fox {

struct Shielder : EnemyDefaults {
    static constexpr std::string_view name = "shielder";
    static constexpr std::string_view summary =
        "Keeps its shield to the hero, and bashes him if he comes close. Its helm is spiked. A shot banked into its "
        "back defeats it.";

    enum class Act { idle, warn, bash, block };
    using Memory = Routine<Act>;

    static Blueprint blueprint(const Props&, const Site&) { return enemy_blueprint(0.5); }
    static std::string_view activity(const Memory& memory) { return memory.clip({"idle", "warn", "bash", "block"}); }

    static void tick(const Props&, Memory& memory, TickContext& context) {
        constexpr double bash_mps = 5;
        const bool lunges = memory.act == Act::bash && has_ground_ahead(context, context.self.facing);
        walk_at(context, lunges ? bash_mps : 0);
        if (memory.act != Act::bash) face_hero(context);
        if (!memory.is_time_up()) return;
        if (memory.act == Act::warn) {
            memory.begin(Act::bash, 0.35);
            context.announce(Event::Type::attacked);
        } else if (memory.act != Act::idle) {
            memory.begin(Act::idle, memory.act == Act::bash ? 0.6 : 0);
        } else if (sees_hero(context, {2.5, 1.5})) {
            memory.warn(context);
        }
    }

    static void bump(const Props&, Memory&, TickContext&, const Stride::Bump&) {}
    static void touch(const Props&, Memory&, TickContext& context) { hurt_hero(context, context.self.motion.centre); }

    static void hit(const Props&, Memory& memory, TickContext& context, const Blow& blow) {
        if (blow.is_overwhelming() || blow.direction.x * context.self.facing > 0) return defeat(context);
        if (memory.act == Act::idle) memory.begin(Act::block, 0.2);
        deflect(context, blow);
    }
};

}  // namespace fox
