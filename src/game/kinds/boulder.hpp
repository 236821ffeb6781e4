#pragma once

#include "game/hero_health.hpp"
#include "game/kind_defaults.hpp"
#include "game/movables.hpp"

namespace fox {

struct Boulder : KindDefaults {
    static constexpr std::string_view name = "boulder";
    static constexpr std::string_view summary =
        "A round rock that rolls and sinks. On the move it hurts the hero, flattens enemies and breaks what is frail. "
        "He cannot stop it.";
    static constexpr double largest_pushable_m = 1.25;
    static constexpr double reach_m = 0.08;

    struct Props {
        double radius_m = 1;
    };

    static void describe(Fields& fields, Props& props) {
        fields.number("radius", props.radius_m, {0.4, 4}, "It can be pushed up to 1.25");
    }

    static Blueprint blueprint(const Props& props, const Site& site) {
        return {.size = {2 * props.radius_m, 2 * props.radius_m},
                .seating = Seating::clear,
                .body = BodySpec{.shape = Shape::circle(props.radius_m),
                                 .mobility = Mobility::loose,
                                 .mass_kg = site.tuning.machines.boulder_mass_kg * props.radius_m,
                                 .friction = 1,
                                 .spin_drag_per_s = 0.8,
                                 .buoyancy = 0.4,
                                 .tramples = true},
                .touch_area = Shape::circle(props.radius_m + reach_m),
                .pushable = props.radius_m <= largest_pushable_m};
    }

    static void tick(const Props&, Memory&, TickContext& context) {
        const Motion& motion = context.self.motion;
        const double speed = length(motion.velocity);
        if (speed < context.tuning.machines.boulder_harm_mps) return;
        const Vec2 way = motion.velocity / speed;
        Shape ahead = context.touch_area();
        ahead.centre += motion.velocity * tick_s;
        strike_all_in(context, ahead, context.self.id, {Blow::Cause::trample, motion.centre, way, speed});
        if (context.state.tick % 24 == 0 && std::abs(motion.spin_radps) > 1)
            context.report({Event::Type::rumbled, context.feet(), up, speed});
    }

    static void touch(const Props&, Memory&, TickContext& context) {
        const Motion& motion = context.self.motion;
        const Vec2 towards_hero = unit_or(context.state.hero.motion.centre - motion.centre, up);
        if (dot(motion.velocity, towards_hero) > context.tuning.machines.boulder_harm_mps)
            hurt_hero(context, motion.centre);
    }

    static void hit(const Props&, Memory&, TickContext& context, const Blow& blow) {
        if (blow.cause == Blow::Cause::crush) context.shatter(Event::Type::crumbled);
    }
};

}  // namespace fox
