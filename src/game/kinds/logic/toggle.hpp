#pragma once

#include "game/entities/kind_defaults.hpp"

namespace fox {

struct Toggle : FixedKindDefaults {
    static constexpr std::string_view name = "toggle";
    static constexpr std::string_view summary =
        "A toggle starts off, and flips each time that it is activated. It activates its targets while it is on. A "
        "death turns it off.";
    static constexpr bool can_be_activated = true;

    struct State {
        bool on = false;
    };

    static void describe(FieldVisitor& fields, Config&) {
        fields.required().links("targets", "The ids of the objects that it activates");
    }

    static EntitySpec make_spec(const Config&, const EntitySpecArguments&) {
        return {.size = {0.8, 1}, .needs_targets = true, .is_toggle = true};
    }

    static std::string_view activity(const State& state) { return state.on ? "on" : "idle"; }
    static void on_load(const Config& config, State& state, EntityContext& context) { tick(config, state, context); }

    // The toggle itself runs in step_logic(). This only shows it.
    static void tick(const Config&, State& state, EntityContext& context) {
        state.on = context.game.is_on(context.self.id);
    }
};

}  // namespace fox
