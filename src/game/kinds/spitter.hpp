#pragma once

#include "game/enemy.hpp"

namespace fox {

struct Spitter : EnemyDefaults {
    static constexpr std::string_view name = "spitter";
    static constexpr std::string_view summary =
        "A bulb that opens, swells and lobs a seed at the hero. It can be hurt only while it is open.";
    static constexpr double spit_s = 0.6;

    enum class Act { shut, warn, spit };
    using Memory = Routine<Act>;
    struct Props {
        double period_s = 2.5;
        double range_m = 11;
    };

    static void describe(Fields& fields, Props& props) {
        fields.number("period", props.period_s, {1.5, 20}, "Seconds from one seed to the next");
        fields.number("range", props.range_m, {2, 12}, "How far off it notices him");
        describe_targets(fields);
    }

    static Blueprint blueprint(const Props&, const Site&) { return enemy_blueprint(0.5); }
    static std::string_view activity(const Memory& memory) { return memory.clip({"idle", "warn", "spit"}); }

    static void tick(const Props& props, Memory& memory, TickContext& context) {
        walk_at(context, 0);
        if (!memory.is_time_up()) return;
        if (memory.act == Act::warn) {
            lob_seed(context, context.self.motion.centre + up * 0.4, context.state.hero.motion.centre);
            memory.begin(Act::spit, spit_s);
        } else if (memory.act == Act::spit) {
            memory.begin(Act::shut, props.period_s - warning_s - spit_s);
        } else if (sees_hero(context, {props.range_m, 6})) {
            face_hero(context);
            memory.warn(context);
        }
    }

    static void touch(const Props&, Memory&, TickContext& context) { meet_hero_in_armour(context); }

    static void hit(const Props&, Memory& memory, TickContext& context, const Blow& blow) {
        if (memory.act == Act::shut && !blow.is_overwhelming()) return deflect(context, blow);
        defeat(context);
    }
};

}  // namespace fox
