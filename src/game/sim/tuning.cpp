#include "game/sim/tuning.hpp"

namespace fox {
namespace {

void describe(FieldVisitor& f, Tuning::World& world) {
    f.number("gravity", world.gravity_mps2, {1, 200}, "The acceleration of gravity, in metres per second squared");
    f.number("ground_friction", world.ground_friction, {0, 5},
             "The terrain's coefficient of friction against loose bodies");
    f.number("top_speed", world.top_speed_mps, {1, 50}, "The highest speed of a loose body, in metres per second");
    f.number("pit_depth", world.pit_depth_m, {1, 20},
             "The depth below the lowest terrain at which a fall is fatal, in metres");
    f.number("wake_distance", world.wake_distance_m, {20, 5000},
             "The distance from the fox within which objects start to be simulated, in metres");
    f.number("rest_distance", world.rest_distance_m, {20, 5000},
             "The distance from the fox beyond which objects stop being simulated, in metres");
}

void describe(FieldVisitor& f, Tuning::Walking& walking) {
    f.number("steepest_slope", walking.steepest_slope_deg, {10, 70},
             "The steepest slope that counts as ground and not as a wall, in degrees");
    f.number("snap", walking.snap_m, {0.05, 1},
             "The farthest that a walker is pulled down to stay on a hill, in metres");
    f.number("corner_nudge", walking.corner_nudge_m, {0, 0.45},
             "The farthest that a jump swerves round a ceiling's corner, in metres");
    f.number("fall_speed", walking.fall_speed_mps, {1, 50},
             "The highest speed at which a walker falls, in metres per second");
}

void describe(FieldVisitor& f, Tuning::Hero& hero) {
    f.number("radius", hero.radius_m, {0.2, 1}, "The radius of the fox's collision circle, in metres");
    f.number("mass", hero.mass_kg, {0.1, 1000}, "The mass with which the fox weighs down loose bodies, in kilograms");
    f.number("run_speed", hero.run_speed_mps, {1, 30},
             "The fox's running speed along the ground, in metres per second");
    f.number("ground_acceleration", hero.ground_acceleration_mps2, {1, 1000},
             "The fox's acceleration on the ground, up to the run speed, in metres per second squared");
    f.number("air_acceleration", hero.air_acceleration_mps2, {0, 1000},
             "The fox's acceleration when steered in the air, in metres per second squared");
    f.number("slowing", hero.slowing_mps2, {1, 1000},
             "The deceleration from a higher speed down to the run speed, in metres per second squared");
    f.number("bump_height", hero.bump_m, {0, 0.28}, "The highest step that a roll or a fast run hops over, in metres");
    f.number("bump_time", hero.bump_s, {0, 1},
             "The time within which the fox gets back the speed that a wall took, if he gets clear of it, in seconds");
}

void describe(FieldVisitor& f, Tuning::Jump& jump) {
    f.number("height", jump.height_m, {0.5, 20}, "The height of a jump with the button held, in metres");
    f.number("release_gravity", jump.release_gravity, {1, 20},
             "The multiple of gravity that acts while the fox rises with the button released");
    f.number("hang_speed", jump.hang_speed_mps, {0, 10},
             "The vertical speed below which a held jump counts as being at its top, in metres per second");
    f.number("hang_gravity", jump.hang_gravity, {0.1, 1},
             "The multiple of gravity that acts at the top of a held jump");
    f.number("coyote_time", jump.coyote_s, {0, 1},
             "The time after leaving a ledge in which the fox can still jump, in seconds");
    f.number("buffer_time", jump.buffer_s, {0.01, 1},
             "The time before landing in which a press of Jump still counts, in seconds");
    f.number("stomp_height", jump.stomp_height_m, {0.1, 20},
             "The height of the bounce off an enemy when Jump is not held, in metres");
}

void describe(FieldVisitor& f, Tuning::Health& health) {
    f.number("hearts", health.hearts, {1, 10}, "The number of hearts that the fox has at full health");
    f.number("mercy_time", health.mercy_s, {0, 10},
             "The time for which the fox cannot be hurt again after a hit, in seconds");
    f.number("stun_time", health.stun_s, {0, 2},
             "The time for which the player has no control after a hit, in seconds");
    f.number("knockback", health.knockback_mps, {0, 20},
             "The sideways speed that a hit gives the fox, in metres per second");
    f.number("gems_per_heart", health.gems_per_heart, {1, 1000}, "The number of gems that restore one heart");
    f.number("dying_time", health.dying_s, {0.01, 5},
             "The time from a death until the fox returns to the checkpoint, in seconds");
}

void describe(FieldVisitor& f, Tuning::Pellet& pellet) {
    f.number("speed", pellet.speed_mps, {1, 1000}, "A pellet's speed, in metres per second");
    f.number("range", pellet.range_m, {1, 40}, "The distance that a pellet flies before it vanishes, in metres");
    f.number("repeat_time", pellet.repeat_s, {0.02, 5}, "The time between shots, in seconds");
    f.number("impulse", pellet.impulse_ns, {0, 1000},
             "The impulse that a direct hit at full speed gives a loose body, in newton-seconds");
}

void describe(FieldVisitor& f, Tuning::Acorn& acorn) {
    f.number("speed", acorn.speed_mps, {1, 1000}, "The speed at which an acorn is thrown, in metres per second");
    f.number("angle", acorn.angle_deg, {0, 90}, "The angle of a lob above the horizontal, in degrees");
    f.number("high_angle", acorn.high_angle_deg, {0, 90}, "The angle of a lob with Up held, in degrees");
    f.number("gravity", acorn.gravity_mps2, {0, 200},
             "The gravity on acorns and seeds, in metres per second squared. It is weaker than the world's, so that "
             "the player can follow the arc");
    f.number("bounce", acorn.bounce, {0, 1},
             "The fraction of its speed into a surface that an acorn keeps when it bounces");
    f.number("lifetime", acorn.lifetime_s, {0.1, 30}, "The time for which an acorn lasts, in seconds");
    f.number("repeat_time", acorn.repeat_s, {0.02, 5}, "The time between throws, in seconds");
    f.number("run_share", acorn.run_share, {0, 1},
             "The fraction of the fox's horizontal speed that is added to a throw");
    f.number("impulse", acorn.impulse_ns, {0, 1000},
             "The impulse that a direct hit at full speed gives a loose body, in newton-seconds");
}

void describe(FieldVisitor& f, Tuning::Crate& crate) {
    f.number("mass", crate.mass_kg, {1, 10000}, "The mass of a crate one metre across, in kilograms");
    f.number("friction", crate.friction, {0, 5}, "A crate's coefficient of friction against what it lies on");
    f.number("hold_time", crate.hold_s, {0, 5},
             "The time for which the fox must push before a crate moves, in seconds");
    f.number("acceleration", crate.acceleration_mps2, {0.1, 100},
             "A pushed crate's acceleration once it moves, in metres per second squared");
    f.number("push_speed", crate.push_speed_mps, {0.1, 20},
             "The highest speed at which the fox pushes a crate, in metres per second");
    f.number("push_strength", crate.push_strength, {0.1, 20},
             "The greatest force of a push, as a multiple of the pushed crate's weight");
    f.number("harmful_speed", crate.harmful_speed_mps, {2, 100},
             "The speed above which a body that falls on the fox costs a heart, in metres per second");
}

void describe(FieldVisitor& f, Tuning::Roll& roll) {
    f.number("start_speed", roll.start_speed_mps, {0.1, 30},
             "The lowest speed at which holding Down starts a roll, in metres per second");
    f.number("end_speed", roll.end_speed_mps, {0, 30},
             "The speed below which a roll ends on level ground, in metres per second");
    f.number("top_speed", roll.top_speed_mps, {1, 50},
             "The highest speed of a roll along the ground, in metres per second");
    f.number("slope_share", roll.slope_share, {0, 2},
             "The fraction of gravity along a slope that acts on a roll. For a solid ball, it is five sevenths");
    f.number(
        "climb_share", roll.climb_share, {0, 2},
        "The fraction that replaces slope_share while the fox steers up a slope. A lower value lets a dip build speed");
    f.number("wall_climb_share", roll.wall_climb_share, {0, 2},
             "The fraction that climb_share falls to as a slope steepens from 60 degrees into a wall. It lets a "
             "wind-up pass a loop");
    f.number("flight_share", roll.flight_share, {0.01, 2},
             "The fraction of gravity that acts once a roll has flown off a crest");
    f.number("drag", roll.drag_mps2, {0, 100},
             "The deceleration of a roll, in metres per second squared. Steering ahead cancels it up to the run speed");
    f.number("brake", roll.brake_mps2, {0, 200},
             "The deceleration when the fox steers against the roll, in metres per second squared");
    f.number("fast_speed", roll.fast_speed_mps, {0, 50}, "The speed above which fast_drag acts, in metres per second");
    f.number("fast_drag", roll.fast_drag_per_s, {0, 10},
             "The fraction of the speed above fast_speed that a roll loses in a second");
    f.number("ceiling_speed", roll.ceiling_speed_mps, {0, 50},
             "The lowest speed that holds a roll to a level ceiling, in metres per second");
    f.number("ceiling_drag", roll.ceiling_drag_mps2, {0, 100},
             "The further deceleration of a roll along a level ceiling, in metres per second squared");
    f.number("smooth_bend", roll.smooth_bend_deg, {0, 60},
             "The sharpest corner that a roll takes without losing speed, in degrees");
    f.number("sharpest_bend", roll.sharpest_bend_deg, {10, 80},
             "The sharpest corner that a roll can take at all, in degrees");
    f.number("air_acceleration", roll.air_acceleration_mps2, {0, 1000},
             "The acceleration of a roll that is steered in a flight or a jump, in metres per second squared");
    f.number("bowling_speed", roll.bowling_speed_mps, {0.1, 30},
             "The lowest speed at which a roll defeats enemies and scatters loose bodies, in metres per second");
    f.number("punch", roll.punch_kg, {1, 10000}, "The mass with which the rolling fox hits a loose body, in kilograms");
}

void describe(FieldVisitor& f, Tuning::WindUp& wind_up) {
    f.number("least_time", wind_up.least_s, {0.01, 5}, "The shortest wind-up that stores any speed, in seconds");
    f.number("full_time", wind_up.full_s, {0.01, 5}, "The time that a full wind-up takes, in seconds");
    f.number("least_speed", wind_up.least_speed_mps, {1, 50},
             "The speed that the shortest wind-up gives, in metres per second");
    f.number("full_speed", wind_up.full_speed_mps, {1, 50},
             "The speed that a full wind-up gives, in metres per second");
}

void describe(FieldVisitor& f, Tuning::Dive& dive) {
    f.number("speed", dive.speed_mps, {0, 50}, "The downward speed with which a dive begins, in metres per second");
    f.number("gravity", dive.gravity, {1, 20}, "The multiple of gravity that acts in a dive");
    f.number("flat", dive.flat_deg, {0, 45}, "The steepest downslope on which a dive is a slam, in degrees");
    f.number("slope_range", dive.slope_range_deg, {1, 90},
             "How much steeper than `flat` a downslope must be to turn all of a dive into speed, in degrees");
}

void describe(FieldVisitor& f, Tuning::Grab& grab) {
    f.number("reach", grab.reach_m, {0.05, 0.8},
             "The widest gap across which the fox takes hold of a loose thing, in metres");
    f.number("carry_speed", grab.carry_speed_mps, {1, 30}, "The fox's running speed with a load, in metres per second");
    f.number("carry_jump", grab.carry_jump_m, {0.5, 20}, "The height of a jump with a load, in metres");
    f.number("throw_speed", grab.throw_speed_mps, {0, 30},
             "The speed that a throw adds to the fox's own, in metres per second");
    f.number("throw_angle", grab.throw_angle_deg, {0, 90}, "The angle of a throw above the horizontal, in degrees");
    f.number("high_speed", grab.high_speed_mps, {0, 30}, "The speed of a throw with Up held, in metres per second");
    f.number("high_angle", grab.high_angle_deg, {0, 90}, "The angle of a throw with Up held, in degrees");
    f.number("pull_speed", grab.pull_speed_mps, {0.1, 10},
             "The speed at which the fox pulls a loose thing, in metres per second");
}

void describe(FieldVisitor& f, Tuning::Rope& rope) {
    f.number("reach", rope.reach_m, {0.3, 1.5},
             "The distance from the fox's centre at which he can catch a rope, in metres");
    f.number("climb_speed", rope.climb_speed_mps, {0.1, 20},
             "The speed at which the fox climbs a rope, in metres per second");
    f.number("pump", rope.pump_mps2, {0, 100},
             "The acceleration that Left and Right give a swing, in metres per second squared");
    f.number("jump_speed", rope.jump_speed_mps, {0, 30},
             "The upward speed that a jump from a rope adds, in metres per second");
}

void describe(FieldVisitor& f, Tuning::Water& water) {
    f.number("skip_speed", water.skip_speed_mps, {1, 50},
             "The lowest horizontal speed at which a roll skips on water, in metres per second");
    f.number("skip_share", water.skip_share, {0, 1},
             "The fraction of its horizontal speed that a roll keeps at each skip");
    f.number("paddle_speed", water.paddle_speed_mps, {0.1, 20},
             "The fox's paddling speed through the water, in metres per second");
    f.number("hero_drag", water.hero_drag_per_s, {0.1, 60},
             "The rate at which the fox's speed approaches the paddling speed, per second");
}

void describe(FieldVisitor& f, Tuning::Ice& ice) {
    f.number("acceleration", ice.acceleration_mps2, {0.1, 1000},
             "The fox's acceleration when setting off or turning on ice, in metres per second squared");
    f.number("slowing", ice.slowing_mps2, {0, 1000},
             "The fox's deceleration when gliding without steering, in metres per second squared");
    f.number("slope_share", ice.slope_share, {0, 2}, "The fraction of gravity along an icy slope that acts on the fox");
    f.number("top_speed", ice.top_speed_mps, {1, 50},
             "The highest speed of a slide when the fox is not rolling, in metres per second");
}

template <class Group>
void group(FieldVisitor& fields, FieldVisitor::Key key, Group& values, FieldVisitor::Help help) {
    fields.group(
        key, [&](FieldVisitor& inner) { describe(inner, values); }, help);
}

}  // namespace

void describe(FieldVisitor& fields, Tuning& tuning) {
    group(fields, "world", tuning.world,
          "The world's gravity and limits, and the distances within which objects are simulated");
    group(fields, "walking", tuning.walking, "The movement of everything that walks");
    group(fields, "hero", tuning.hero, "The fox's size and running");
    group(fields, "jump", tuning.jump, "The fox's jump");
    group(fields, "health", tuning.health, "The fox's hearts, and what follows a hit or a death");
    group(fields, "pellet", tuning.pellet, "The fox's straight shot");
    group(fields, "acorn", tuning.acorn, "The fox's bouncing shot");
    group(fields, "crate", tuning.crate, "Crates, and how the fox pushes them");
    group(fields, "roll", tuning.roll, "The fox's roll");
    group(fields, "wind_up", tuning.wind_up, "The fox's start of a roll from a standstill");
    group(fields, "dive", tuning.dive, "The fox's dive");
    group(fields, "grab", tuning.grab, "How the fox carries, throws and pulls");
    group(fields, "rope", tuning.rope, "How the fox swings on a rope");
    group(fields, "water", tuning.water, "The fox's swimming and floating");
    group(fields, "ice", tuning.ice, "The fox's sliding on ice");
}

}  // namespace fox
