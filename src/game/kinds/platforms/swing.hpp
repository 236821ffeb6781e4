#pragma once

#include "game/entities/kind_defaults.hpp"
#include "game/kinds/platforms/pendulum.hpp"

namespace fox {

struct Swing : KindDefaults {
    static constexpr std::string_view name = "swing";
    static constexpr std::string_view summary =
        "A swing is a platform that hangs on two ropes and stays level. It is solid from above only. Its `at` is the "
        "platform's position at the lowest point of the swing.";
    static constexpr double kg_per_m = 24;
    static constexpr double thickness_m = 0.3;
    static constexpr double rope_inset_m = 0.15;

    struct Config {
        double width_m = 3;
        double length_m = 6;
        double angle_deg = 25;
    };
    struct State {
        bool started = false;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.number("width", config.width_m, {1, 12}, "The platform's width, in metres");
        fields.number("length", config.length_m, {1, 30}, "The length of its ropes, in metres");
        fields.number("angle", config.angle_deg, {-60, 60},
                      "The angle to which it keeps swinging on each side, in degrees. It starts on the right if this "
                      "is positive, starts on the left if it is negative, and hangs still at 0");
    }

    static EntitySpec make_spec(const Config& config, const EntitySpecArguments&) {
        const Vec2 size{config.width_m, thickness_m};
        const auto rope = [&](double side) {
            const Vec2 knot{side * (config.width_m / 2 - rope_inset_m), 0};
            return JointSpec{JointSpec::Type::rod, JointSpec::fixed, 0, knot + up * config.length_m, knot,
                             config.length_m};
        };
        return {.size = size,
                .ground_snap = GroundSnap::as_placed,
                .body = BodySpec{.shape = Shape::box(size),
                                 .body_type = BodyType::dynamic,
                                 .collision_mode = CollisionMode::one_way,
                                 .mass_kg = kg_per_m * config.width_m,
                                 .friction = 1.5,
                                 .drag_per_s = 0.1},
                .joints = {rope(-1), rope(1)},
                .travel = {{-config.length_m, 0}, {config.length_m, config.length_m}}};
    }

    static void on_load(const Config& config, State& state, EntityContext& context) {
        if (!std::exchange(state.started, true)) raise_pendulum(context, config.length_m, config.angle_deg);
    }

    static void tick(const Config& config, State&, EntityContext& context) {
        pump_pendulum(context, config.length_m, config.angle_deg);
    }
};

}  // namespace fox
