#pragma once

#include "game/entities/kind_defaults.hpp"

namespace fox {

struct Conveyor : FixedKindDefaults {
    static constexpr std::string_view name = "conveyor";
    static constexpr std::string_view summary =
        "A conveyor is a slab 0.4 m thick whose top carries whatever stands on it. If anything targets it, it runs "
        "only while it is activated.";
    static constexpr bool can_be_activated = true;
    static constexpr EventType started_event{"conveyor_started"};
    static constexpr double thickness_m = 0.4;

    struct Config {
        double width_m = 4;
        double speed_mps = 2;
        bool inverted = false;
    };
    struct State {
        bool running = true;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.number("width", config.width_m, {1, 200}, "The slab's width, in metres");
        fields.number("speed", config.speed_mps, {-20, 20},
                      "The speed of its top to the right, in metres per second. A negative speed runs left");
        describe_inverted(fields, config.inverted);
    }

    static EntitySpec make_spec(const Config& config, const EntitySpecArguments&) {
        const Vec2 size{config.width_m, thickness_m};
        return {.size = size,
                .ground_snap = GroundSnap::as_placed,
                .body = BodySpec{.shape = Shape::box(size), .friction = 1.5}};
    }

    static std::string_view activity(const State& state) { return state.running ? "running" : "idle"; }
    static void on_load(const Config& config, State& state, EntityContext& context) {
        state.running = context.is_running(config.inverted);
    }

    static void tick(const Config& config, State& state, EntityContext& context) {
        const bool was_running = std::exchange(state.running, context.is_running(config.inverted));
        if (state.running && !was_running) context.report_event(started_event);
        context.world.set_belt_speed(main_body(context.self.id), state.running ? config.speed_mps : 0);
    }
};

}  // namespace fox
