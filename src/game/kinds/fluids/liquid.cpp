#include "game/kinds/fluids/liquid.hpp"

namespace fox {
namespace {

constexpr double liquid_drag_per_s = 7;

// Turns a floating box level. A real box of this weight would float corner up, and could not be ridden.
void level_out(const MovableBody& box, double share, const EntityContext& context) {
    constexpr double stiffness_per_s2 = 150;
    constexpr double damping_per_s = 12;
    const double tilt_rad = std::remainder(box.motion().angle_rad, pi / 2);
    const double turning = -stiffness_per_s2 * tilt_rad - damping_per_s * box.motion().spin_radps;
    context.world.add_spin(box.body, turning * share * tick_s);
}

}  // namespace

void Liquid::describe(FieldVisitor& fields, Config& config) {
    fields.number("width", config.width_m, {1, 500}, "The rectangle's width, in metres");
    fields.number("depth", config.depth_m, {0.3, 100}, "The distance from `at` up to the surface, in metres");
    fields.number("current", config.current_mps, {-10, 10},
                  "The current's speed to the right, in metres per second. A negative current flows left");
    fields.number("rise", config.rise_m, {-100, 200},
                  "How far the surface rises while it is activated, in metres. It goes back when it is not. A negative "
                  "rise drains it. If nothing targets it, it rises as the fox comes near");
    fields.number("rise_speed", config.rise_speed_mps, {0.05, 20},
                  "The speed at which the surface moves, in metres per second");
    describe_inverted(fields, config.inverted);
}

EntitySpec Liquid::make_spec(const Config& config, const EntitySpecArguments&) {
    const Vec2 size{config.width_m, config.depth_m};
    return {.size = size,
            .ground_snap = GroundSnap::as_placed,
            .touch_area = Shape::box(size),
            .travel = {{}, up * std::max(0.0, config.rise_m)}};
}

void Liquid::move_surface(const Config& config, const EntityContext& context) {
    const double goal_m = context.is_running(config.inverted) ? std::max(config.rise_m, -config.depth_m) : 0;
    context.self.surface_rise_m = approach(context.self.surface_rise_m, goal_m, config.rise_speed_mps * tick_s);
}

void Liquid::float_bodies(const Config& config, const EntityContext& context, EventType splashed) {
    if (is_drained(context)) return;
    const double surface = surface_y(context);
    const Shape area = context.touch_area();
    for (const MovableBody& movable : movables_in(context, area)) {
        const Bounds bounds = movable.shape.bounds();
        const double sunk_m = surface - bounds.min.y;
        const Motion motion = movable.motion();
        if (-motion.velocity.y > least_splash_mps && sunk_m <= -motion.velocity.y * tick_s) {
            context.report({splashed, {motion.centre.x, surface}, up, -motion.velocity.y});
        }
        // A body that lies across two water objects gets a share of the force from each.
        const double inside = saturate(bounds.intersection(area.bounds()).size().x / bounds.size().x);
        const double share = inside * saturate(sunk_m / bounds.size().y);
        const Vec2 lift = up * (context.tuning.world.gravity_mps2 * movable.spec.buoyancy);
        const double paddling_mps = movable.walks ? movable.entity.facing : 0;
        const Vec2 drag = (Vec2{config.current_mps + paddling_mps, 0} - motion.velocity) * liquid_drag_per_s;
        add_velocity(context, movable, (lift + drag) * (share * tick_s));
        if (!movable.walks && !movable.shape.is_circle()) level_out(movable, share, context);
    }
}

}  // namespace fox
