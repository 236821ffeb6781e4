#pragma once

#include "game/entities/kind_defaults.hpp"

namespace fox {

struct Switch : FixedKindDefaults {
    static constexpr std::string_view name = "switch";
    static constexpr std::string_view summary =
        "A switch is a bull's-eye. A shot, a boulder or a blast turns it on, and it then activates its "
        "targets for good, or for a moment.";
    static constexpr EventType turned_on_event{"switch_turned_on"};

    static constexpr double moment_s = 0.3;
    static constexpr double usual_size_m = 0.8;

    enum class Look { target, duck };
    static constexpr std::array<std::string_view, 2> looks{"target", "duck"};

    struct Config {
        bool once = true;
        double size_m = usual_size_m;
        Look look = Look::target;
    };
    struct State {
        int on_ticks = 0;  // The time left of a moment.
        bool on = false;
        bool operator==(const State&) const = default;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.flag(
            "once", config.once,
            "Whether it stays on for good. If not, each hit turns it on for a moment, which suits a timer or a toggle");
        fields.number("size", config.size_m, {usual_size_m, 2.4},
                      "Its width, in metres. A large one is easier to see and to hit from a roll");
        fields.choice("look", config.look, looks, "How it is drawn. No rope leads from a duck to its targets");
        fields.required().links("targets", "The ids of the objects that it activates");
    }

    static EntitySpec make_spec(const Config& config, const EntitySpecArguments&) {
        // Levels use a blast to reach a switch behind a door, where no shot can.
        return {.size = {config.size_m, config.size_m},
                .body = BodySpec{.shape = Shape::circle(config.size_m / 2 + 0.1),
                                 .collision_mode = CollisionMode::shots_only},
                .feels_blasts_through_doors = true,
                .needs_targets = true};
    }

    static std::string_view activity(const State& state) { return state.on ? "on" : "idle"; }

    static void on_load(const Config&, State& state, EntityContext& context) {
        state.on = context.game.progress.latched.contains(context.self.id);
    }

    static void tick(const Config& config, State& state, EntityContext& context) {
        if (state.on_ticks > 0 && --state.on_ticks == 0) on_unload(config, state, context);
    }

    static void on_unload(const Config& config, State& state, EntityContext& context) {
        if (config.once) return;
        state = {};
        set_source(context, context.self.id, false);
    }

    static void on_hit(const Config& config, State& state, EntityContext& context, const HitInfo& hit) {
        // Its body is a little larger than it looks, and can stick through a thin wall or floor.
        if (state.on || !context.can_reach(hit.at)) return;
        state.on = true;
        if (config.once) {
            turn_on_for_good(context, context.self.id);
        } else {
            state.on_ticks = ticks_in(moment_s);
            set_source(context, context.self.id, true);
        }
        context.report_event(turned_on_event);
    }
};

}  // namespace fox
