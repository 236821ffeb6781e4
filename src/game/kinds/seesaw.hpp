#pragma once

#include "game/kind_defaults.hpp"

namespace fox {

struct Seesaw : KindDefaults {
    static constexpr std::string_view name = "seesaw";
    static constexpr std::string_view summary =
        "A one-way plank on a trestle. Its ends go down as far as the level of `at`. A crate dropped on one end "
        "launches what is on the other.";
    static constexpr double thickness_m = 0.3;

    struct Props {
        double width_m = 6;
        double height_m = 1;
    };

    static void describe(Fields& fields, Props& props) {
        fields.number("width", props.width_m, {2, 20}, "Length of the plank");
        fields.number("height", props.height_m, {0.3, 5}, "Of its pivot");
    }

    static Blueprint blueprint(const Props& props, const Site& site) {
        constexpr double steepest_sine = 0.55;  // Crates do not slide off.
        const double sine = std::min(steepest_sine, (props.height_m + thickness_m / 2) / (props.width_m / 2));
        return {.size = {props.width_m, 2 * props.height_m},
                .body = BodySpec{.shape = Shape::box({props.width_m, thickness_m}),
                                 .mobility = Mobility::loose,
                                 .solidity = Solidity::one_way,
                                 .mass_kg = site.tuning.machines.plank_kg_per_m * props.width_m,
                                 .friction = 1.5,
                                 .spin_drag_per_s = 1},
                .joints = {{.type = JointSpec::Type::hinge, .limit_rad = std::asin(sine)}}};
    }
};

}  // namespace fox
