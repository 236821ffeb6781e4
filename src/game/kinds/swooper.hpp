#pragma once

#include "game/enemy.hpp"

namespace fox {

struct Swooper : EnemyDefaults {
    static constexpr std::string_view name = "swooper";
    static constexpr std::string_view summary =
        "Hovers where it is placed. When the hero is below, it shrieks, dives through where he was, and flies back. "
        "Any blow defeats it.";

    enum class Act { hover, warn, swoop };
    struct Memory : Routine<Act> {
        Vec2 prey;
    };
    struct Props {
        double range_m = 8;
    };

    static void describe(Fields& fields, Props& props) {
        fields.number("range", props.range_m, {2, 12}, "How far off it notices him");
        describe_targets(fields);
    }

    static Blueprint blueprint(const Props&, const Site&) {
        Blueprint flyer = enemy_blueprint(0.4);
        flyer.flies = true;
        return flyer;
    }
    static std::string_view activity(const Memory& memory) { return memory.clip({"idle", "warn", "swoop"}); }

    static void tick(const Props& props, Memory& memory, TickContext& context) {
        const Vec2 home = context.placement.centre();
        const bool swoops = memory.act == Act::swoop;
        fly_towards(context, swoops ? memory.prey : home, swoops ? 10 : 5);
        if (!swoops) face_hero(context);
        if (!memory.is_time_up()) return;
        if (memory.act == Act::warn) {
            memory.prey = context.state.hero.motion.centre + Vec2{1.0 * context.self.facing, 0};
            memory.begin(Act::swoop, 1.3);
            context.announce(Event::Type::attacked);
        } else if (swoops) {
            memory.begin(Act::hover, 2.2);
        } else if (to_hero(context).y < 0.5 && sees_hero(context, {props.range_m, 7})) {
            memory.warn(context);
        }
    }

    static void touch(const Props&, Memory&, TickContext& context) { meet_hero(context); }
    static void hit(const Props&, Memory&, TickContext& context, const Blow&) { defeat(context); }
};

}  // namespace fox
