#pragma once

#include "core/random.hpp"
#include "game/kind_defaults.hpp"
#include "game/shots.hpp"

namespace fox {

struct Cannon : KindDefaults {
    static constexpr std::string_view name = "cannon";
    static constexpr std::string_view summary =
        "Fires weightless shots from 0.5 m above `at`. They bounce without loss, and hurt the hero. If anything works "
        "it, it fires only while it is worked.";
    static constexpr bool can_be_worked = true;

    struct Props {
        double angle_deg = 0;
        double spread_deg = 0;
        double speed_mps = 10;
        double rate_per_s = 1;
        double lifetime_s = 3;
        bool inverted = false;
    };
    struct Memory {
        double loaded = 0;  // The share of the next shot that is ready.
        uint64_t fired = 0;
    };

    static void describe(Fields& fields, Props& props) {
        fields.number("angle", props.angle_deg, {-360, 360}, "0 is right, 90 is up");
        fields.number("spread", props.spread_deg, {0, 360}, "Width of the fan that its shots fall in");
        fields.number("speed", props.speed_mps, {0.1, 1000}, "Of its shots");
        fields.number("rate", props.rate_per_s, {0, 10'000}, "Shots a second");
        fields.number("lifetime", props.lifetime_s, {0.01, 600}, "Seconds that a shot lasts");
        describe_inverted(fields, props.inverted);
    }

    static Blueprint blueprint(const Props&, const Site&) { return {.size = {1, 1}}; }

    static void tick(const Props& props, Memory& memory, TickContext& context) {
        if (!context.is_running(props.inverted)) return;
        constexpr double ready = 1 - 1e-9;  // 120 hundred-and-twentieths fall a hair short of 1.
        memory.loaded += props.rate_per_s * tick_s;
        const Vec2 from = context.self.motion.centre;
        if (memory.loaded >= ready)
            context.report({Event::Type::cannon_fired, from, direction(radians(props.angle_deg))});
        while (memory.loaded >= ready) {
            memory.loaded -= 1;
            const double share = Random(hash_of(context.self.id, memory.fired++)).fraction() - 0.5;
            const Vec2 aim = direction(radians(props.angle_deg + props.spread_deg * share));
            if (context.state.shots.size() >= most_shots) continue;
            context.state.shots.push_back(
                {ShotKind::cannon, from, aim * props.speed_mps, ticks_in(props.lifetime_s), {}});
        }
    }
};

}  // namespace fox
