#pragma once

#include "game/hero_movement.hpp"
#include "game/hero_struggle.hpp"
#include "game/kind_defaults.hpp"

namespace fox {

struct Bumper : KindDefaults {
    static constexpr std::string_view name = "bumper";
    static constexpr std::string_view summary =
        "A fixed circle that bounces the hero, loose things and every kind of shot.";

    struct Props {
        double radius_m = 0.5;
    };
    struct Memory {
        int ringing_ticks = 0;
    };

    static void describe(Fields& fields, Props& props) {
        fields.number("radius", props.radius_m, {0.1, 10}, "Of the circle");
    }

    static Blueprint blueprint(const Props& props, const Site&) {
        return {.size = {2 * props.radius_m, 2 * props.radius_m},
                .seating = Seating::as_placed,
                .body = BodySpec{.shape = Shape::circle(props.radius_m), .friction = 0, .bounce = 0.9},
                .touch_area = Shape::circle(props.radius_m + 0.02),
                .ricochets = true};
    }

    static std::string_view activity(const Memory& memory) { return memory.ringing_ticks > 0 ? "bumped" : "idle"; }
    static void tick(const Props&, Memory& memory, TickContext&) { count_down(memory.ringing_ticks); }

    static void hit(const Props&, Memory& memory, TickContext& context, const Blow&) {
        if (memory.ringing_ticks > 0) return;
        memory.ringing_ticks = ticks_in(0.25);
        context.announce(Event::Type::bumped);
    }

    static void touch(const Props& props, Memory& memory, TickContext& context) {
        if (!machine_may_move_hero(context)) return;
        const Motion& hero = context.state.hero.motion;
        const Vec2 away = unit_or(hero.centre - context.self.motion.centre, up);
        throw_hero(context, along_surface(hero.velocity, away) + away * context.tuning.machines.bumper_speed_mps);
        hit(props, memory, context, {});
    }
};

}  // namespace fox
