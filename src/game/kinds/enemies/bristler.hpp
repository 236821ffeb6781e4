#pragma once

#include "game/hero/hero.hpp"
#include "game/kinds/enemies/enemy.hpp"

namespace fox {

struct Bristler : EnemyDefaults {
    static constexpr std::string_view name = "bristler";
    static constexpr std::string_view summary =
        "A bristler walks to and fro, and stops to raise its spines when the fox is near. Stomping on it or rolling "
        "into it only hurts the fox. A shot defeats it.";
    static constexpr double speed_mps = 1.2;

    enum class Activity { walk, warn };
    using State = TimedEnemyState<Activity>;

    static EntitySpec make_spec(const Config&, const EntitySpecArguments&) { return enemy_spec(0.45); }
    static std::string_view activity(const State& state) { return state.clip_name({"walk", "warn"}); }

    static void tick(const Config&, State& state, EntityContext& context) {
        const bool is_alarmed = sees_hero(context, {4, 4});
        if (state.activity == Activity::walk && is_alarmed) state.warn(context);
        if (state.is_time_up() && !is_alarmed) state.begin(Activity::walk);
        patrol(context, state.activity == Activity::walk ? speed_mps : 0);
    }
    static void on_touch(const Config&, State&, EntityContext& context) {
        hurt_hero(context, context.self.motion.centre);
    }
    static void on_hit(const Config&, State&, EntityContext& context, const HitInfo&) { defeat(context); }
};

}  // namespace fox
