#pragma once

#include "game/kinds/enemies/enemy.hpp"

namespace fox {

struct Spitter : EnemyDefaults {
    static constexpr std::string_view name = "spitter";
    static constexpr std::string_view summary =
        "A spitter is a bulb that opens, swells and lobs a seed at the fox. A shot defeats it only while it is open. A "
        "blast, a boulder or being crushed defeats it at any time.";
    static constexpr double spit_s = 0.6;

    enum class Activity { shut, warn, spit };
    using State = TimedEnemyState<Activity>;
    struct Config {
        double period_s = 2.5;
        double range_m = 11;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.number("period", config.period_s, {1.5, 20}, "The time from one seed to the next, in seconds");
        fields.number("range", config.range_m, {2, 12},
                      "The horizontal distance within which it notices the fox, in metres");
        describe_targets(fields);
    }

    static EntitySpec make_spec(const Config&, const EntitySpecArguments&) { return enemy_spec(0.5); }
    static std::string_view activity(const State& state) { return state.clip_name({"idle", "warn", "spit"}); }

    static void tick(const Config& config, State& state, EntityContext& context) {
        walk_at(context, 0);
        if (!state.is_time_up()) return;
        if (state.activity == Activity::warn) {
            lob_seed(context, context.self.motion.centre + up * 0.4, context.hero.motion.centre);
            state.begin(Activity::spit, spit_s);
        } else if (state.activity == Activity::spit) {
            state.begin(Activity::shut, config.period_s - warning_s - spit_s);
        } else if (sees_hero(context, {config.range_m, 6})) {
            face_hero(context);
            state.warn(context);
        }
    }

    static void on_touch(const Config&, State&, EntityContext& context) { handle_armoured_contact(context); }

    static void on_hit(const Config&, State& state, EntityContext& context, const HitInfo& hit) {
        if (state.activity == Activity::shut && !hit.is_overwhelming()) return deflect(context, hit);
        defeat(context);
    }
};

}  // namespace fox
