#pragma once

#include "game/entities/kind_defaults.hpp"

namespace fox {

struct Weight : KindDefaults {
    static constexpr std::string_view name = "weight";
    static constexpr std::string_view summary =
        "A weight is a heavy block, 1.2 m across, that hangs on a rope where it is placed. A shot or a blast drops it, "
        "and it is later winched back up.";
    static constexpr EventType dropped_event{"weight_dropped"};
    static constexpr double size_m = 1.2;
    static constexpr double winch_mps = 3;

    struct Config {
        double rest_s = 2.5;
    };
    struct State {
        int dropped_ticks = 0;
        bool was_shot = false;

        bool operator==(const State&) const = default;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.number("rest", config.rest_s, {1, 60},
                      "The time from its drop until it starts to be winched back, in seconds");
    }

    static EntitySpec make_spec(const Config&, const EntitySpecArguments& context) {
        const Vec2 size{size_m, size_m};
        return {.size = size,
                .ground_snap = GroundSnap::as_placed,
                .body = BodySpec{.shape = Shape::box(size),
                                 .body_type = BodyType::dynamic,
                                 .mass_kg = 2.5 * context.tuning.crate.mass_kg,
                                 .friction = 1,
                                 .buoyancy = 0.4}};
    }

    static std::string_view activity(const State& state) { return state.dropped_ticks > 0 ? "loose" : "idle"; }

    static void tick(const Config& config, State& state, EntityContext& context) {
        count_down(state.dropped_ticks);
        if (state.dropped_ticks > 0) return;
        // The rope also takes up the shot's own push, so that it drops straight.
        const BodyId body = main_body(context.self.id);
        const Motion motion = context.world.motion(body);
        const Vec2 way = context.object.centre() - motion.centre;
        const Vec2 wanted =
            unit_or(way, {}) * std::min(winch_mps, 6 * length(way)) + up * (context.tuning.world.gravity_mps2 * tick_s);
        context.world.apply_impulse(body, (wanted - motion.velocity) * context.world.mass_kg(body), motion.centre);
        context.world.add_spin(body, -4 * std::remainder(motion.angle_rad, 2 * pi) - motion.spin_radps);
        if (!std::exchange(state.was_shot, false)) return;
        state.dropped_ticks = ticks_in(config.rest_s);
        context.report_event(dropped_event);
    }

    static void on_hit(const Config&, State& state, EntityContext& context, const HitInfo& hit) {
        if (hit.is_destroying()) {
            context.report_event(events::splintered);
            state = {};
            return context.reset_position();
        }
        if (state.dropped_ticks == 0 && (hit.is_shot() || hit.cause == HitInfo::Cause::blast)) state.was_shot = true;
    }
};

}  // namespace fox
