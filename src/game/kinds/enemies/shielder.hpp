#pragma once

#include "game/hero/hero.hpp"
#include "game/kinds/enemies/enemy.hpp"

namespace fox {

struct Shielder : EnemyDefaults {
    static constexpr std::string_view name = "shielder";
    static constexpr std::string_view summary =
        "A shielder keeps its shield turned towards the fox, and bashes the fox at close range. Its helmet is spiked, "
        "so a stomp hurts the fox. A shot that rebounds into its back defeats it.";

    enum class Activity { idle, warn, bash, block };
    using State = TimedEnemyState<Activity>;

    static EntitySpec make_spec(const Config&, const EntitySpecArguments&) { return enemy_spec(0.5); }
    static std::string_view activity(const State& state) { return state.clip_name({"idle", "warn", "bash", "block"}); }

    static void tick(const Config&, State& state, EntityContext& context) {
        constexpr double bash_mps = 5;
        const bool lunges = state.activity == Activity::bash && has_ground_ahead(context, context.self.facing);
        walk_at(context, lunges ? bash_mps : 0);
        if (state.activity != Activity::bash) face_hero(context);
        if (!state.is_time_up()) return;
        if (state.activity == Activity::warn) {
            state.begin(Activity::bash, 0.35);
            context.report_event(events::attacked);
        } else if (state.activity != Activity::idle) {
            state.begin(Activity::idle, state.activity == Activity::bash ? 0.6 : 0);
        } else if (sees_hero(context, {2.5, 1.5})) {
            state.warn(context);
        }
    }

    static void on_wall(const Config&, State&, EntityContext&, const WalkResult::Collision&) {}
    static void on_touch(const Config&, State&, EntityContext& context) {
        hurt_hero(context, context.self.motion.centre);
    }

    static void on_hit(const Config&, State& state, EntityContext& context, const HitInfo& hit) {
        if (hit.is_overwhelming() || hit.direction.x * context.self.facing > 0) return defeat(context);
        if (state.activity == Activity::idle) state.begin(Activity::block, 0.2);
        deflect(context, hit);
    }
};

}  // namespace fox
