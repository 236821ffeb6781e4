#pragma once

#include "game/entities/kind_defaults.hpp"

namespace fox {

struct Seesaw : KindDefaults {
    static constexpr std::string_view name = "seesaw";
    static constexpr std::string_view summary =
        "A seesaw is a plank that tilts on a trestle, and is solid from above only. Its ends can go down as far as the "
        "height of `at`. A crate that is dropped on one end launches whatever is on the other.";
    static constexpr double kg_per_m = 6;
    static constexpr double thickness_m = 0.3;

    struct Config {
        double width_m = 6;
        double height_m = 1;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.number("width", config.width_m, {2, 20}, "The plank's length, in metres");
        fields.number("height", config.height_m, {0.3, 5}, "The height of its pivot above `at`, in metres");
    }

    static EntitySpec make_spec(const Config& config, const EntitySpecArguments&) {
        constexpr double steepest_sine = 0.55;  // Crates do not slide off at this tilt.
        const double tilt_sine = std::min(steepest_sine, (config.height_m + thickness_m / 2) / (config.width_m / 2));
        return {.size = {config.width_m, 2 * config.height_m},
                .body = BodySpec{.shape = Shape::box({config.width_m, thickness_m}),
                                 .body_type = BodyType::dynamic,
                                 .collision_mode = CollisionMode::one_way,
                                 .mass_kg = kg_per_m * config.width_m,
                                 .friction = 1.5,
                                 .spin_drag_per_s = 1},
                .joints = {{.type = JointSpec::Type::hinge, .limit_rad = arc_sine(tilt_sine)}}};
    }
};

}  // namespace fox
