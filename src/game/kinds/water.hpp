#pragma once

#include "game/hero_struggle.hpp"
#include "game/kind_defaults.hpp"
#include "game/movables.hpp"

namespace fox {

struct Water : KindDefaults {
    static constexpr std::string_view name = "water";
    static constexpr std::string_view summary =
        "A rectangle of water; let it run into the terrain, which hides it. Crates and enemies float, and the hero "
        "paddles and can jump out.";
    static constexpr double least_splash_mps = 4;

    struct Props {
        double width_m = 8;
        double depth_m = 3;
        double current_mps = 0;
    };

    static void describe(Fields& fields, Props& props) {
        fields.number("width", props.width_m, {1, 500}, "Of the rectangle");
        fields.number("depth", props.depth_m, {0.3, 100}, "From `at` up to its surface");
        fields.number("current", props.current_mps, {-10, 10}, "Metres a second to the right");
    }

    static Blueprint blueprint(const Props& props, const Site&) {
        const Vec2 size{props.width_m, props.depth_m};
        return {.size = size, .seating = Seating::as_placed, .touch_area = Shape::box(size), .bears_hero = true};
    }

    static double surface_y(const Props& props, const TickContext& context) {
        return context.placement.at.y + props.depth_m;
    }

    static void touch(const Props& props, Memory&, TickContext& context) {
        Hero& hero = context.state.hero;
        const bool is_too_strong = std::abs(props.current_mps) >= context.tuning.water.paddle_speed_mps;
        const double current_mps = is_too_strong && !machine_may_move_hero(context) ? 0 : props.current_mps;
        hero.swim = {surface_y(props, context), current_mps, true, hero.swim.afloat};
        const double falling_mps = -hero.motion.velocity.y;
        if (context.just_touched() && falling_mps > least_splash_mps) {
            context.report({Event::Type::splashed, {hero.motion.centre.x, hero.swim.surface_y}, up, falling_mps});
        }
    }

    static void tick(const Props& props, Memory&, TickContext& context) {
        const double surface = surface_y(props, context);
        const Shape area = context.touch_area();
        for (const Movable& movable : movables_in(context, area)) {
            const Bounds bounds = movable.shape.bounds();
            const double sunk_m = surface - bounds.min.y;
            const Motion motion = movable.motion();
            if (-motion.velocity.y > least_splash_mps && sunk_m <= -motion.velocity.y * tick_s) {
                context.report({Event::Type::splashed, {motion.centre.x, surface}, up, -motion.velocity.y});
            }
            // What lies across two waters gets a part of each.
            const double inside = saturate(bounds.within(area.bounds()).size().x / bounds.size().x);
            const double share = inside * saturate(sunk_m / bounds.size().y);
            const Vec2 lift = up * (context.tuning.world.gravity_mps2 * movable.spec.buoyancy);
            const double paddling_mps = movable.walks ? movable.thing.facing : 0;
            const Vec2 drag =
                (Vec2{props.current_mps + paddling_mps, 0} - motion.velocity) * context.tuning.water.drag_per_s;
            add_velocity(context, movable, (lift + drag) * (share * tick_s));
            if (!movable.walks && !movable.shape.is_circle()) level_out(movable, share, context);
        }
    }

    // A true box of this weight would float corner up, and could not be ridden.
    static void level_out(const Movable& box, double share, const TickContext& context) {
        constexpr double stiffness_per_s2 = 150;
        constexpr double damping_per_s = 12;
        const double tilt_rad = std::remainder(box.motion().angle_rad, pi / 2);
        const double turning = -stiffness_per_s2 * tilt_rad - damping_per_s * box.motion().spin_radps;
        context.world.spin_up(box.body, turning * share * tick_s);
    }
};

}  // namespace fox
