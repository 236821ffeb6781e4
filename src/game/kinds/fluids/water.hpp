#pragma once

#include "game/entities/area_effects.hpp"
#include "game/entities/kind_defaults.hpp"
#include "game/hero/hero.hpp"

namespace fox {

struct Water : KindDefaults {
    static constexpr std::string_view name = "water";
    static constexpr std::string_view summary =
        "Water fills a rectangle. Let the rectangle overlap the terrain, which hides the overlap. Crates and enemies "
        "float in it, and the fox paddles and can jump out. A fast roll skips on it.";
    static constexpr double drag_per_s = 7;
    static constexpr EventType splashed_event{"water_splashed"};
    static constexpr double least_splash_mps = 4;

    struct Config {
        double width_m = 8;
        double depth_m = 3;
        double current_mps = 0;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.number("width", config.width_m, {1, 500}, "The water's width, in metres");
        fields.number("depth", config.depth_m, {0.3, 100},
                      "The distance from `at` up to the water's surface, in metres");
        fields.number("current", config.current_mps, {-10, 10},
                      "The current's speed to the right, in metres per second. A negative current flows left");
    }

    static EntitySpec make_spec(const Config& config, const EntitySpecArguments&) {
        const Vec2 size{config.width_m, config.depth_m};
        return {
            .size = size, .ground_snap = GroundSnap::as_placed, .touch_area = Shape::box(size), .supports_hero = true};
    }

    static double surface_y(const Config& config, const EntityContext& context) {
        return context.object.at.y + config.depth_m;
    }

    static void on_touch(const Config& config, State&, EntityContext& context) {
        Hero& hero = context.hero;
        const bool is_too_strong = std::abs(config.current_mps) >= context.tuning.water.paddle_speed_mps;
        const double current_mps = is_too_strong && !machine_may_move_hero(context) ? 0 : config.current_mps;
        hero.swim = {surface_y(config, context), current_mps, true};
        const double falling_mps = -hero.motion.velocity.y;
        if (context.just_touched() && falling_mps > least_splash_mps) {
            context.report({splashed_event, {hero.motion.centre.x, hero.swim.surface_y}, up, falling_mps});
        }
    }

    static void tick(const Config& config, State&, EntityContext& context) {
        const double surface = surface_y(config, context);
        const Shape area = context.touch_area();
        for (const MovableBody& movable : movables_in(context, area)) {
            const Bounds bounds = movable.shape.bounds();
            const double sunk_m = surface - bounds.min.y;
            const Motion motion = movable.motion();
            if (-motion.velocity.y > least_splash_mps && sunk_m <= -motion.velocity.y * tick_s) {
                context.report({splashed_event, {motion.centre.x, surface}, up, -motion.velocity.y});
            }
            // A body that lies across two water objects gets a share of the force from each.
            const double inside = saturate(bounds.intersection(area.bounds()).size().x / bounds.size().x);
            const double share = inside * saturate(sunk_m / bounds.size().y);
            const Vec2 lift = up * (context.tuning.world.gravity_mps2 * movable.spec.buoyancy);
            const double paddling_mps = movable.walks ? movable.entity.facing : 0;
            const Vec2 drag = (Vec2{config.current_mps + paddling_mps, 0} - motion.velocity) * drag_per_s;
            add_velocity(context, movable, (lift + drag) * (share * tick_s));
            if (!movable.walks && !movable.shape.is_circle()) level_out(movable, share, context);
        }
    }

    // Turns a floating box level. A real box of this weight would float corner up, and could not be ridden.
    static void level_out(const MovableBody& box, double share, const EntityContext& context) {
        constexpr double stiffness_per_s2 = 150;
        constexpr double damping_per_s = 12;
        const double tilt_rad = std::remainder(box.motion().angle_rad, pi / 2);
        const double turning = -stiffness_per_s2 * tilt_rad - damping_per_s * box.motion().spin_radps;
        context.world.add_spin(box.body, turning * share * tick_s);
    }
};

}  // namespace fox
