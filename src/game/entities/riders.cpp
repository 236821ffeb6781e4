#include "game/entities/riders.hpp"

namespace fox {
namespace {

// Returns the rider's motion once its carrier has moved on by `ahead_s`, or nothing if it has no carrier here.
std::optional<Motion> riding_motion(const GameContext& context, const Entity& rider, double ahead_s) {
    const LevelObject& object = context.level.objects[rider.id];
    const Entity* carrier = context.game.find_loaded(object.carrier);
    if (carrier == nullptr) return std::nullopt;
    const LevelObject& home = context.level.objects[carrier->id];
    // A kinematic carrier already holds the position that it will have after the step.
    const double lead_s = home.spec.is_dynamic() || home.spec.walks ? ahead_s : 0;
    const Motion& motion = carrier->motion;
    const double turn_rad = motion.angle_rad + motion.spin_radps * lead_s - home.angle_rad;
    const Vec2 centre =
        motion.centre + motion.velocity * lead_s + rotated(object.centre() - home.centre(), direction(turn_rad));
    // A body can be moved but not turned.
    return Motion{centre, (centre - rider.motion.centre) / tick_s,
                  object.angle_rad + (object.spec.body ? 0 : turn_rad)};
}

}  // namespace

void seat_rider(const GameContext& context, Entity& entity) {
    if (const auto motion = riding_motion(context, entity, 0))
        entity.motion = {.centre = motion->centre, .angle_rad = motion->angle_rad};
}

void carry_riders(const GameContext& context) {
    for (Entity& entity : context.game.loaded) {
        if (entity.removed || context.level.objects[entity.id].carrier == no_entity) continue;
        entity.motion =
            riding_motion(context, entity, tick_s).value_or(Motion{entity.motion.centre, {}, entity.motion.angle_rad});
        const Collider* body = context.world.collider(main_body(entity.id));
        if (body == nullptr) continue;
        if (body->collision_mode == CollisionMode::shots_only) {
            context.world.set_position(body->body, entity.motion.centre);
        } else {
            context.world.move_kinematic(body->body, entity.motion.centre);
        }
    }
}

}  // namespace fox
