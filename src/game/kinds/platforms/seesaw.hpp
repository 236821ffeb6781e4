#pragma once

#include "game/entities/area_effects.hpp"
#include "game/entities/kind_defaults.hpp"

namespace fox {

struct Seesaw : KindDefaults {
    static constexpr std::string_view name = "seesaw";
    static constexpr std::string_view summary =
        "A seesaw is a plank that tilts on a trestle, and is solid from above only. Its ends can go down as far as the "
        "height of `at`. A crate that is dropped on one end, or a slam there, launches whatever is on the other.";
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

    // The plank is too light to pass a blow on through Box2D's contacts, so its load is given the plank's new speed.
    static void on_hit(const Config& config, State&, EntityContext& context, const HitInfo& hit) {
        constexpr double fastest_tip_mps = 20;
        constexpr double least_tilt_rad = 0.05;
        if (hit.cause != HitInfo::Cause::slam) return;
        const Motion& plank = context.self.motion;
        const double half_m = config.width_m / 2;
        const double leverage = std::clamp(1.5 * (hit.at.x - plank.centre.x) / half_m, -1.0, 1.0);
        const double room_rad = context.object.spec.joints.front().limit_rad + sign(leverage) * plank.angle_rad;
        if (room_rad < least_tilt_rad) return;
        const double spin_radps = -leverage * std::min(hit.speed_mps, fastest_tip_mps) / half_m;
        context.world.add_spin(main_body(context.self.id), spin_radps - plank.spin_radps);
        const Shape top =
            Shape::box({config.width_m, 0.2}, up * (thickness_m / 2)).transformed(plank.centre, plank.angle_rad);
        for (const MovableBody& load : movables_in(context, top)) {
            const double rise_mps = spin_radps * (load.shape.centre.x - plank.centre.x);
            if (load.entity.id != context.self.id && rise_mps > 0) add_velocity(context, load, up * rise_mps);
        }
    }
};

}  // namespace fox
