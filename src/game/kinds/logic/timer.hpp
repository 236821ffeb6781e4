#pragma once

#include "game/entities/kind_defaults.hpp"

namespace fox {

struct Timer : FixedKindDefaults {
    static constexpr std::string_view name = "timer";
    static constexpr std::string_view summary =
        "A timer starts afresh each time that it is activated. It waits, and then activates its targets for a while. "
        "It runs at any distance from the fox. If nothing targets it, it starts with the level.";
    static constexpr bool can_be_activated = true;

    struct Config {
        double delay_s = 0;
        double seconds = 3;
        bool repeats = false;
    };
    struct State {
        double share_left = 0;
        bool operator==(const State&) const = default;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.number("delay", config.delay_s, {0, 600}, "The time for which it waits, in seconds");
        fields.number("seconds", config.seconds, {0.05, 600}, "The time for which it is then on, in seconds");
        fields.flag("repeat", config.repeats,
                    "Whether it starts again at the end, if it is still activated. With a delay, this turns its "
                    "targets on and off");
        fields.required().links("targets", "The ids of the objects that it activates");
    }

    static EntitySpec make_spec(const Config& config, const EntitySpecArguments&) {
        return {.size = {1, 1},
                .needs_targets = true,
                .timer = TimerSpec{ticks_in(config.delay_s), ticks_in(config.seconds), config.repeats}};
    }

    static std::string_view activity(const State& state) { return state.share_left > 0 ? "on" : "idle"; }
    static void on_load(const Config& config, State& state, EntityContext& context) { tick(config, state, context); }

    // The timer itself runs in step_logic(). This only shows it.
    static void tick(const Config&, State& state, EntityContext& context) {
        state.share_left = timer_share_left(context.object, context.self.id, context.game);
    }
};

}  // namespace fox
