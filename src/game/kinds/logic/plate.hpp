#pragma once

#include "game/entities/area_effects.hpp"
#include "game/entities/entity_streamer.hpp"
#include "game/entities/kind_defaults.hpp"

namespace fox {

struct Plate : KindDefaults {
    static constexpr std::string_view name = "plate";
    static constexpr std::string_view summary =
        "A plate is a pressure pad 1.6 m wide. It activates its targets while the fox, an enemy or a loose thing is on "
        "it.";
    static constexpr EventType moved_event{"plate_moved"};

    struct State {
        bool on = false;
    };

    static void describe(FieldVisitor& fields, Config&) {
        fields.required().links("targets", "The ids of the objects that it activates");
    }

    static EntitySpec make_spec(const Config&, const EntitySpecArguments&) {
        return {.size = {1.6, 0.15},
                .ground_snap = GroundSnap::leaning,
                .touch_area = Shape::box({1.3, 0.15}),
                .is_pressure_sensor = true};
    }

    static std::string_view activity(const State& state) { return state.on ? "on" : "idle"; }

    static void on_load(const Config&, State& state, EntityContext& context) {
        state.on = context.game.is_on(context.self.id);
    }

    static void tick(const Config&, State& state, EntityContext& context) {
        // At the edge of the load region the load may become unloaded before the plate does, so the plate keeps its
        // state.
        if (!load_region(context.game, context.tuning).contains(context.object.initial_bounds())) return;
        const auto presses = [&](const MovableBody& load) { return context.can_reach(load.shape.centre); };
        const bool on =
            context.self.touching_hero || std::ranges::any_of(movables_in(context, context.touch_area()), presses);
        if (on == state.on) return;
        state.on = on;
        context.report_event(moved_event);
        if (on) {
            context.game.pressed_plates.insert(context.self.id);
        } else {
            context.game.pressed_plates.erase(context.self.id);
        }
    }
};

}  // namespace fox
