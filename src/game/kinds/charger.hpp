#pragma once

#include "game/enemy.hpp"

namespace fox {

struct Charger : EnemyDefaults {
    static constexpr std::string_view name = "charger";
    static constexpr std::string_view summary =
        "Paws the ground when it sees the hero on its level, then charges until it hits a wall: off ledges, through "
        "what is frail, into switches, and knocking crates along. It can be hurt only while that leaves it dazed.";
    static constexpr double speed_mps = 10;

    enum class Act { idle, warn, charge, dazed };
    using Memory = Routine<Act>;
    struct Props {
        double sight_m = 10;
    };

    static void describe(Fields& fields, Props& props) {
        fields.number("sight", props.sight_m, {2, 12}, "How far off it notices him");
        describe_targets(fields);
    }

    static Blueprint blueprint(const Props&, const Site&) { return enemy_blueprint(0.6); }
    static std::string_view activity(const Memory& memory) { return memory.clip({"idle", "warn", "charge", "dazed"}); }

    static void tick(const Props& props, Memory& memory, TickContext& context) {
        (memory.act == Act::charge ? charge : walk_at)(context, memory.act == Act::charge ? speed_mps : 0);
        if (!memory.is_time_up()) return;
        if (memory.act == Act::warn) {
            memory.begin(Act::charge, 3);
            context.announce(Event::Type::attacked);
        } else if (memory.act != Act::idle) {
            memory.begin(Act::idle, 0.5);
        } else if (sees_hero(context, {props.sight_m, 1.5})) {
            face_hero(context);
            memory.warn(context);
        }
    }

    static void bump(const Props&, Memory& memory, TickContext& context, const Stride::Bump& wall) {
        if (memory.act != Act::charge) return;
        ram(context, wall);
        memory.begin(Act::dazed, 2.5);
    }

    static void touch(const Props&, Memory& memory, TickContext& context) {
        if (memory.act != Act::dazed) return meet_hero_in_armour(context);
        const Meeting meeting = meeting_with_hero(context);
        if (meeting == Meeting::stomp || meeting == Meeting::bowl) meet_hero(context);
    }

    static void hit(const Props&, Memory& memory, TickContext& context, const Blow& blow) {
        if (memory.act != Act::dazed && !blow.is_overwhelming()) return deflect(context, blow);
        defeat(context);
    }
};

}  // namespace fox
