#pragma once

#include "game/entities/kind_defaults.hpp"

namespace fox {

struct Checkpoint : FixedKindDefaults {
    static constexpr std::string_view name = "checkpoint";
    static constexpr std::string_view summary =
        "A checkpoint is 1 m wide and 4 m tall. After a death, the fox returns to the checkpoint that was touched "
        "last.";
    static constexpr EventType reached_event{"checkpoint_reached"};

    struct State {
        bool lit = false;
    };

    static EntitySpec make_spec(const Config&, const EntitySpecArguments&) {
        return {.size = {1, 4}, .touch_area = Shape::box({1, 4}), .is_spawn_point = true};
    }
    static std::string_view activity(const State& state) { return state.lit ? "lit" : "idle"; }

    static void on_load(const Config&, State& state, EntityContext& context) {
        state.lit = context.game.progress.checkpoint == context.self.id;
    }
    static void tick(const Config& config, State& state, EntityContext& context) { on_load(config, state, context); }

    static void on_touch(const Config&, State& state, EntityContext& context) {
        // Only a new touch counts. Otherwise two overlapping checkpoints would take turns on every tick.
        if (state.lit || !context.just_touched()) return;
        state.lit = true;
        context.game.progress.checkpoint = context.self.id;
        context.report_event(reached_event);
    }
};

}  // namespace fox
