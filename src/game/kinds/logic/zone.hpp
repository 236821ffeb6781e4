#pragma once

#include "game/entities/kind_defaults.hpp"

namespace fox {

struct Zone : FixedKindDefaults {
    static constexpr std::string_view name = "zone";
    static constexpr std::string_view summary =
        "A zone is a rectangle that activates its targets while the fox is in it.";
    static constexpr EventType entered_event{"zone_entered"};

    struct Config {
        double width_m = 2;
        double height_m = 4;
        bool once = false;
        bool hidden = false;
    };
    struct State {
        bool on = false;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.number("width", config.width_m, {0.2, 500}, "The rectangle's width, in metres");
        fields.number("height", config.height_m, {0.2, 200}, "The rectangle's height, in metres");
        fields.flag("once", config.once, "Whether it stays on for good once the fox has been in it");
        fields.flag("hidden", config.hidden, "Whether the player can neither see nor hear it");
        fields.required().links("targets", "The ids of the objects that it activates");
    }

    static EntitySpec make_spec(const Config& config, const EntitySpecArguments&) {
        const Vec2 size{config.width_m, config.height_m};
        return {.size = size,
                .ground_snap = GroundSnap::as_placed,
                .touch_area = Shape::box(size),
                .fills_its_area = true,
                .needs_targets = true};
    }

    static std::string_view activity(const State& state) { return state.on ? "on" : "idle"; }

    static void on_load(const Config&, State& state, EntityContext& context) {
        state.on = context.game.is_on(context.self.id);
    }

    static void tick(const Config& config, State& state, EntityContext& context) {
        const bool is_inside = context.self.is_touching_a_hero();
        if (is_inside && !state.on && !config.hidden) context.report_event(entered_event);
        if (is_inside && config.once && !state.on) turn_on_for_good(context, context.self.id);
        if (!config.once) set_source(context, context.self.id, is_inside);
        state.on = context.game.is_on(context.self.id);
    }

    // A portal can take the hero far away in one tick.
    static void on_unload(const Config&, State&, EntityContext& context) {
        set_source(context, context.self.id, false);
    }
};

}  // namespace fox
