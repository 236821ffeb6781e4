#pragma once

#include "game/kinds/enemies/enemy.hpp"

namespace fox {

struct Swooper : EnemyDefaults {
    static constexpr std::string_view name = "swooper";
    static constexpr std::string_view summary =
        "A swooper hovers where it is placed. When the fox is below it, it shrieks, dives through the place where the "
        "fox was, and flies back. Any hit defeats it.";

    enum class Activity { hover, warn, swoop };
    struct State : TimedEnemyState<Activity> {
        Vec2 aim_point;

        bool operator==(const State&) const = default;
    };
    struct Config {
        double range_m = 8;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.number("range", config.range_m, {2, 12},
                      "The horizontal distance within which it notices the fox, in metres");
        describe_targets(fields);
    }

    static EntitySpec make_spec(const Config&, const EntitySpecArguments&) {
        EntitySpec flyer = enemy_spec(0.4);
        flyer.flies = true;
        return flyer;
    }
    static std::string_view activity(const State& state) { return state.clip_name({"idle", "warn", "swoop"}); }

    static void tick(const Config& config, State& state, EntityContext& context) {
        const Vec2 home = context.object.centre();
        const bool swoops = state.activity == Activity::swoop;
        fly_towards(context, swoops ? state.aim_point : home, swoops ? 10 : 5);
        if (!swoops) face_hero(context);
        if (!state.is_time_up()) return;
        if (state.activity == Activity::warn) {
            state.aim_point = context.hero.motion.centre + Vec2{1.0 * context.self.facing, 0};
            state.begin(Activity::swoop, 1.3);
            context.report_event(events::attacked);
        } else if (swoops) {
            state.begin(Activity::hover, 2.2);
        } else if (to_hero(context).y < 0.5 && sees_hero(context, {config.range_m, 7})) {
            state.warn(context);
        }
    }

    static void on_touch(const Config&, State&, EntityContext& context) { handle_hero_contact(context); }
    static void on_hit(const Config&, State&, EntityContext& context, const HitInfo&) { defeat(context); }
};

}  // namespace fox
