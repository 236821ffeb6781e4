#pragma once

#include "game/kind_defaults.hpp"

namespace fox {

struct Weight : KindDefaults {
    static constexpr std::string_view name = "weight";
    static constexpr std::string_view summary =
        "A heavy block, 1.2 m across, that hangs on a rope where it is placed. A shot drops it, and it is then winched "
        "back.";
    static constexpr double size_m = 1.2;
    static constexpr double winch_mps = 3;

    struct Props {
        double rest_s = 2.5;
    };
    struct Memory {
        int loose_ticks = 0;
        bool was_shot = false;
    };

    static void describe(Fields& fields, Props& props) {
        fields.number("rest", props.rest_s, {1, 60}, "Seconds from its drop until it is winched back");
    }

    static Blueprint blueprint(const Props&, const Site& site) {
        const Vec2 size{size_m, size_m};
        return {.size = size,
                .seating = Seating::as_placed,
                .body = BodySpec{.shape = Shape::box(size),
                                 .mobility = Mobility::loose,
                                 .mass_kg = 2.5 * site.tuning.crate.mass_kg,
                                 .friction = 1,
                                 .buoyancy = 0.4}};
    }

    static std::string_view activity(const Memory& memory) { return memory.loose_ticks > 0 ? "loose" : "idle"; }

    static void tick(const Props& props, Memory& memory, TickContext& context) {
        count_down(memory.loose_ticks);
        if (memory.loose_ticks > 0) return;
        // The rope also takes up the shot's own push, so that it drops straight.
        const BodyId body = main_body(context.self.id);
        const Motion motion = context.world.motion(body);
        const Vec2 way = context.placement.centre() - motion.centre;
        const Vec2 wanted =
            unit_or(way, {}) * std::min(winch_mps, 6 * length(way)) + up * (context.tuning.world.gravity_mps2 * tick_s);
        context.world.kick(body, (wanted - motion.velocity) * context.world.mass_kg(body), motion.centre);
        context.world.spin_up(body, -4 * std::remainder(motion.angle_rad, 2 * pi) - motion.spin_radps);
        if (!std::exchange(memory.was_shot, false)) return;
        memory.loose_ticks = ticks_in(props.rest_s);
        context.announce(Event::Type::unhooked);
    }

    static void hit(const Props&, Memory& memory, TickContext& context, const Blow& blow) {
        if (blow.is_destroying()) {
            context.announce(Event::Type::splintered);
            memory = {};
            return context.return_home();
        }
        if (memory.loose_ticks == 0 && (blow.is_shot() || blow.cause == Blow::Cause::blast)) memory.was_shot = true;
    }
};

}  // namespace fox
