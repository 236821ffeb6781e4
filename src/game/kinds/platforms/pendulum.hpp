#pragma once

#include "game/entities/entity_context.hpp"

// What a swing and a wrecking ball share. The object's own centre is the lowest point of the swing.
namespace fox {

// Puts a pendulum that is being loaded for the first time at the top of its swing.
inline void raise_pendulum(const EntityContext& context, double length_m, double angle_deg) {
    context.self.motion.centre += (up + direction(radians(angle_deg - 90))) * length_m;
}

// Pushes the pendulum to replace the energy that it loses.
inline void pump_pendulum(const EntityContext& context, double length_m, double angle_deg) {
    constexpr double pump_mps2 = 4;
    const Motion& motion = context.self.motion;
    const double speed_as_height_m = dot(motion.velocity, motion.velocity) / (2 * context.tuning.world.gravity_mps2);
    const double reach_m = motion.centre.y - context.object.centre().y + speed_as_height_m;
    if (angle_deg == 0 || reach_m >= length_m * (1 - cosine(radians(angle_deg)))) return;
    const BodyId body = main_body(context.self.id);
    context.world.apply_force(body, unit_or(motion.velocity, {1, 0}) * (pump_mps2 * context.world.mass_kg(body)),
                              motion.centre);
}

}  // namespace fox
