#pragma once

#include "game/kind_defaults.hpp"
#include "game/movables.hpp"

namespace fox {

struct Lift : KindDefaults {
    static constexpr std::string_view name = "lift";
    static constexpr std::string_view summary =
        "A slab 0.4 m thick that goes along its path and back without a pause, through terrain too. It carries what "
        "is on it and crushes what it pins. If anything works it, it moves only while it is worked.";
    static constexpr bool can_be_worked = true;
    static constexpr double thickness_m = 0.4;

    struct Props {
        double width_m = 3;
        double speed_mps = 2;
        Polyline path;
        bool one_way = false;
        bool inverted = false;
    };
    struct Memory {
        int ticks_run = 0;
    };

    static void describe(Fields& fields, Props& props) {
        fields.number("width", props.width_m, {0.5, 30}, "Of the slab");
        fields.number("speed", props.speed_mps, {0, 20}, "Metres a second");
        fields.points("path", props.path, 0, "The points of the level that its bottom centre visits after `at`");
        fields.flag("one_way", props.one_way, "Solid from above only");
        describe_inverted(fields, props.inverted);
    }

    static Blueprint blueprint(const Props& props, const Site& site) {
        const Vec2 size{props.width_m, thickness_m};
        return {.size = size,
                .seating = Seating::as_placed,
                .body = BodySpec{.shape = Shape::box(size),
                                 .mobility = Mobility::driven,
                                 .solidity = props.one_way ? Solidity::one_way : Solidity::solid},
                .travel = Bounds::of(props.path).with(site.at).moved(-site.at)};
    }

    static Vec2 centre_after(int ticks, const Props& props, const Placement& placement) {
        double length_m = 0;
        Vec2 from = placement.at;
        for (const Vec2 to : props.path) length_m += distance(std::exchange(from, to), to);
        if (length_m == 0) return placement.centre();
        double left_m = length_m - std::abs(length_m - std::fmod(ticks * tick_s * props.speed_mps, 2 * length_m));
        from = placement.at;
        for (const Vec2 to : props.path) {
            const double leg_m = std::min(left_m, distance(from, to));
            from += unit_or(to - from, {}) * leg_m;
            left_m -= leg_m;
        }
        return from + up * (thickness_m / 2);
    }

    // A free lift goes by the clock, so lifts stay in step however long each was out of the hero's reach.
    static void wake(const Props& props, Memory& memory, TickContext& context) {
        if (context.placement.sources.empty()) memory.ticks_run = std::max(0, context.ticks_since_rebuild() - 1);
        context.self.motion.centre = centre_after(memory.ticks_run, props, context.placement);
    }

    static void tick(const Props& props, Memory& memory, TickContext& context) {
        if (context.is_running(props.inverted)) ++memory.ticks_run;
        Motion& motion = context.self.motion;
        const Vec2 next = centre_after(memory.ticks_run, props, context.placement);
        const Vec2 velocity = (next - motion.centre) / tick_s;
        if (distance(velocity, motion.velocity) > 0.01) take_load_along(props, context, velocity - motion.velocity);
        if (dot(velocity, motion.velocity) < 0) context.announce(Event::Type::lift_turned);
        motion.velocity = velocity;
        context.drive_to(next);
    }

    // It turns in an instant, which friction alone could not pass on to its load.
    static void take_load_along(const Props& props, const TickContext& context, Vec2 change) {
        const Motion& lift = context.self.motion;
        Bounds load = Bounds::around(lift.centre + up * (thickness_m / 2), {props.width_m / 2, 0.05});
        IdSet taken;
        for (bool grew = true; std::exchange(grew, false);) {
            for (const Movable& rider : movables_in(context, Shape::box(load.size(), load.centre()))) {
                const bool rides =
                    rider.shape.centre.y > load.min.y && distance(rider.motion().velocity, lift.velocity) < 0.5;
                if (rider.walks || !rides || taken.contains(rider.thing.id)) continue;
                add_velocity(context, rider, change);
                taken.insert(rider.thing.id);
                load.max.y = std::max(load.max.y, rider.shape.bounds().max.y + 0.05);
                grew = true;
            }
        }
    }
};

}  // namespace fox
