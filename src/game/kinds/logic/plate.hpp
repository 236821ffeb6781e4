#pragma once

#include "game/entities/area_effects.hpp"
#include "game/entities/entity_streamer.hpp"
#include "game/entities/kind_defaults.hpp"

namespace fox {

struct Plate : FixedKindDefaults {
    static constexpr std::string_view name = "plate";
    static constexpr std::string_view summary =
        "A plate is a pressure pad 1.6 m wide. It activates its targets while the fox, an enemy or a loose thing is on "
        "it.";
    static constexpr EventType moved_event{"plate_moved"};

    struct State {
        bool on = false;
        bool has_load = false;  // Whether something other than the hero is on it.
    };

    static void describe(FieldVisitor& fields, Config&) {
        fields.required().links("targets", "The ids of the objects that it activates");
    }

    static EntitySpec make_spec(const Config&, const EntitySpecArguments&) {
        return {.size = {1.6, 0.15},
                .ground_snap = GroundSnap::leaning,
                .touch_area = Shape::box({1.3, 0.15}),
                .is_pressure_sensor = true,
                .needs_targets = true};
    }

    static std::string_view activity(const State& state) { return state.on ? "on" : "idle"; }

    static void on_load(const Config&, State& state, EntityContext& context) {
        state.on = state.has_load = context.game.is_on(context.self.id);
    }

    static void tick(const Config&, State& state, EntityContext& context) {
        // At the edge of the load region the load may become unloaded before the plate does, so the plate keeps its
        // state.
        if (!load_region(context.game, context.tuning).contains(context.touch_area().bounds())) return;
        const auto presses = [&](const MovableBody& load) { return context.can_reach(load.shape.centre); };
        state.has_load = std::ranges::any_of(movables_in(context, context.touch_area()), presses);
        const bool on = context.self.is_touching_a_hero() || state.has_load;
        if (std::exchange(state.on, on) != on) context.report_event(moved_event);
        set_source(context, context.self.id, on);
    }

    // A portal can take the hero far away in one tick.
    static void on_unload(const Config&, State& state, EntityContext& context) {
        set_source(context, context.self.id, state.has_load);
    }
};

}  // namespace fox
