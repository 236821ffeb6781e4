#pragma once

#include "game/entities/area_effects.hpp"
#include "game/entities/kind_defaults.hpp"
#include "game/hero/hero.hpp"
#include "game/kinds/platforms/pendulum.hpp"

namespace fox {

struct WreckingBall : KindDefaults {
    static constexpr std::string_view name = "wrecking_ball";
    static constexpr std::string_view summary =
        "A wrecking ball swings on a chain. When it moves at more than 3.5 m/s, it hurts the fox and throws him, "
        "flattens enemies and breaks frail crates. The fox can stand on it. Its `at` is its position at the lowest "
        "point of the swing.";
    static constexpr EventType swung_event{"wrecking_ball_swung"};
    static constexpr double harmful_speed_mps = 3.5;
    static constexpr double kg_per_m_of_radius = 1500;

    struct Config {
        double radius_m = 0.9;
        double length_m = 6;
        double angle_deg = 50;
    };
    struct State {
        bool started = false;
        bool is_on_the_right = false;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.number("radius", config.radius_m, {0.5, 3}, "The ball's radius, in metres");
        fields.number("length", config.length_m, {2, 30},
                      "The distance from its centre to the point that it hangs from, in metres");
        fields.number("angle", config.angle_deg, {-80, 80},
                      "The angle to which it keeps swinging on each side, in degrees. It starts on the right if this "
                      "is positive, starts on the left if it is negative, and hangs still at 0");
    }

    static EntitySpec make_spec(const Config& config, const EntitySpecArguments&) {
        return {.size = {2 * config.radius_m, 2 * config.radius_m},
                .ground_snap = GroundSnap::as_placed,
                .body = BodySpec{.shape = Shape::circle(config.radius_m),
                                 .body_type = BodyType::dynamic,
                                 .mass_kg = kg_per_m_of_radius * config.radius_m,
                                 .drag_per_s = 0.05,
                                 .spin_drag_per_s = 20,
                                 .buoyancy = 0.2,
                                 .tramples = true},
                .joints = {{JointSpec::Type::rod, JointSpec::fixed, 0, up * config.length_m, {}, config.length_m}},
                .touch_area = Shape::circle(config.radius_m + 0.08),
                .travel = {{-config.length_m, 0}, {config.length_m, config.length_m}}};
    }

    static void on_load(const Config& config, State& state, EntityContext& context) {
        if (std::exchange(state.started, true)) return;
        raise_pendulum(context, config.length_m, config.angle_deg);
        state.is_on_the_right = config.angle_deg > 0;
    }

    static void tick(const Config& config, State& state, EntityContext& context) {
        pump_pendulum(context, config.length_m, config.angle_deg);
        const Motion& motion = context.self.motion;
        const double speed = length(motion.velocity);
        const bool is_on_the_right = motion.centre.x > context.object.centre().x;
        const bool passes_the_bottom = std::exchange(state.is_on_the_right, is_on_the_right) != is_on_the_right;
        if (speed < harmful_speed_mps) return;
        if (passes_the_bottom)
            context.report({swung_event, motion.centre, motion.velocity / speed, speed, context.self.id});
        Shape ahead = context.touch_area();
        ahead.centre += motion.velocity * tick_s;
        hit_all_in(context, ahead, context.self.id,
                   {HitInfo::Cause::trample, motion.centre, motion.velocity / speed, speed});
    }

    static void on_touch(const Config&, State&, EntityContext& context) {
        const Motion& motion = context.self.motion;
        const Vec2 towards_hero = unit_or(context.hero.motion.centre - motion.centre, up);
        if (context.hero.ground.body.entity == context.self.id ||
            dot(motion.velocity, towards_hero) < harmful_speed_mps)
            return;
        hurt_hero(context, motion.centre);
        throw_hero(context, motion.velocity * 1.2 + up * 6);
    }
};

}  // namespace fox
