#pragma once

#include "game/entities/kind_defaults.hpp"
#include "game/hero/hero.hpp"

namespace fox {

struct Bumper : FixedKindDefaults {
    static constexpr std::string_view name = "bumper";
    static constexpr std::string_view summary =
        "A bumper is a fixed circle. The fox, loose things, the fox's shots and cannon shots bounce off it.";
    static constexpr double throw_speed_mps = 15;
    static constexpr EventType bumped_event{"bumper_bumped"};

    struct Config {
        double radius_m = 0.5;
    };
    struct State {
        int ringing_ticks = 0;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.number("radius", config.radius_m, {0.1, 10}, "The bumper's radius, in metres");
    }

    static EntitySpec make_spec(const Config& config, const EntitySpecArguments&) {
        return {.size = {2 * config.radius_m, 2 * config.radius_m},
                .ground_snap = GroundSnap::as_placed,
                .body = BodySpec{.shape = Shape::circle(config.radius_m), .friction = 0, .bounce = 0.9},
                .touch_area = Shape::circle(config.radius_m + 0.02),
                .ricochets = true};
    }

    static std::string_view activity(const State& state) { return state.ringing_ticks > 0 ? "bumped" : "idle"; }
    static void tick(const Config&, State& state, EntityContext&) { count_down(state.ringing_ticks); }

    static void on_hit(const Config&, State& state, EntityContext& context, const HitInfo&) {
        if (state.ringing_ticks > 0) return;
        state.ringing_ticks = ticks_in(0.25);
        context.report_event(bumped_event);
    }

    static void on_touch(const Config& config, State& state, EntityContext& context) {
        if (!machine_may_move_hero(context)) return;
        const Motion& hero = context.hero.motion;
        const Vec2 away = unit_or(hero.centre - context.self.motion.centre, up);
        throw_hero(context, along_surface(hero.velocity, away) + away * throw_speed_mps);
        on_hit(config, state, context, {});
    }
};

}  // namespace fox
