#pragma once

#include "game/kind_defaults.hpp"

namespace fox {

struct Swing : KindDefaults {
    static constexpr std::string_view name = "swing";
    static constexpr std::string_view summary =
        "A one-way platform on two ropes, which stays level. `at` is its lowest place.";
    static constexpr double thickness_m = 0.3;
    static constexpr double rope_inset_m = 0.15;

    struct Props {
        double width_m = 3;
        double length_m = 6;
        double angle_deg = 25;
    };
    struct Memory {
        bool started = false;
    };

    static void describe(Fields& fields, Props& props) {
        fields.number("width", props.width_m, {1, 12}, "Of the platform");
        fields.number("length", props.length_m, {1, 30}, "Of the ropes");
        fields.number("angle", props.angle_deg, {-60, 60},
                      "How far it keeps swinging, and to which side first. At 0 it hangs still");
    }

    static Blueprint blueprint(const Props& props, const Site& site) {
        const Vec2 size{props.width_m, thickness_m};
        const auto rope = [&](double side) {
            const Vec2 knot{side * (props.width_m / 2 - rope_inset_m), 0};
            return JointSpec{JointSpec::Type::rod, JointSpec::fixed, 0, knot + up * props.length_m, knot,
                             props.length_m};
        };
        return {.size = size,
                .seating = Seating::as_placed,
                .body = BodySpec{.shape = Shape::box(size),
                                 .mobility = Mobility::loose,
                                 .solidity = Solidity::one_way,
                                 .mass_kg = 4 * site.tuning.machines.plank_kg_per_m * props.width_m,
                                 .friction = 1.5,
                                 .drag_per_s = 0.1},
                .joints = {rope(-1), rope(1)},
                .travel = {{-props.length_m, 0}, {props.length_m, props.length_m}}};
    }

    static void wake(const Props& props, Memory& memory, TickContext& context) {
        if (std::exchange(memory.started, true)) return;
        context.self.motion.centre += (up + direction(radians(props.angle_deg - 90))) * props.length_m;
    }

    // It is given back the energy that it loses, as a child keeps a swing going.
    static void tick(const Props& props, Memory&, TickContext& context) {
        constexpr double pump_mps2 = 4;
        const Motion& motion = context.self.motion;
        const double speed_as_height_m =
            dot(motion.velocity, motion.velocity) / (2 * context.tuning.world.gravity_mps2);
        const double reach_m = motion.centre.y - context.placement.centre().y + speed_as_height_m;
        if (props.angle_deg == 0 || reach_m >= props.length_m * (1 - std::cos(radians(props.angle_deg)))) return;
        const BodyId body = main_body(context.self.id);
        context.world.push(body, unit_or(motion.velocity, {1, 0}) * (pump_mps2 * context.world.mass_kg(body)),
                           motion.centre);
    }
};

}  // namespace fox
