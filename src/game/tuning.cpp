#include "game/tuning.hpp"

namespace fox {
namespace {

void describe(Fields& f, Tuning::World& world) {
    f.number("gravity", world.gravity_mps2, {1, 200}, "Metres a second squared");
    f.number("ground_friction", world.ground_friction, {0, 5}, "Of terrain, against loose bodies");
    f.number("top_speed", world.top_speed_mps, {1, 50}, "No loose body goes faster");
    f.number("pit_depth", world.pit_depth_m, {1, 20}, "How far under the lowest terrain a fall ends");
    f.number("wake_distance", world.wake_distance_m, {20, 5000}, "Things this near the hero come alive");
    f.number("rest_distance", world.rest_distance_m, {20, 5000}, "Things farther than this are put away");
}

void describe(Fields& f, Tuning::Walking& walking) {
    f.number("steepest_slope", walking.steepest_slope_deg, {10, 70}, "Steeper ground is a wall");
    f.number("snap", walking.snap_m, {0.05, 1}, "How far a walker is pulled down to stay on a hill");
    f.number("corner_nudge", walking.corner_nudge_m, {0, 0.45}, "How far a jump swerves round a ceiling's corner");
    f.number("fall_speed", walking.fall_speed_mps, {1, 50}, "The fastest fall");
}

void describe(Fields& f, Tuning::Hero& hero) {
    f.number("radius", hero.radius_m, {0.2, 1}, "Of his circle");
    f.number("mass", hero.mass_kg, {0.1, 1000}, "What he weighs on things that give");
    f.number("run_speed", hero.run_speed_mps, {1, 30}, "Along the ground");
    f.number("ground_acceleration", hero.ground_acceleration_mps2, {1, 1000}, "Up to the run speed");
    f.number("air_acceleration", hero.air_acceleration_mps2, {0, 1000}, "While steered in the air");
    f.number("slowing", hero.slowing_mps2, {1, 1000}, "Down to the run speed, from a faster one");
}

void describe(Fields& f, Tuning::Jump& jump) {
    f.number("height", jump.height_m, {0.5, 20}, "With the button held");
    f.number("release_gravity", jump.release_gravity, {1, 20}, "Times gravity, rising with the button let go");
    f.number("hang_speed", jump.hang_speed_mps, {0, 10}, "Slower than this, a held jump is at its top");
    f.number("hang_gravity", jump.hang_gravity, {0.1, 1}, "Times gravity, at the top");
    f.number("coyote_time", jump.coyote_s, {0, 1}, "How long after leaving a ledge a jump still works");
    f.number("buffer_time", jump.buffer_s, {0.01, 1}, "How long before landing a press still counts");
    f.number("stomp_height", jump.stomp_height_m, {0.1, 20}, "The bounce off an enemy, without the button");
}

void describe(Fields& f, Tuning::Health& health) {
    f.number("hearts", health.hearts, {1, 10}, "When full");
    f.number("mercy_time", health.mercy_s, {0, 10}, "Safe after a hit");
    f.number("stun_time", health.stun_s, {0, 2}, "Without control after a hit");
    f.number("knockback", health.knockback_mps, {0, 20}, "The speed that a hit gives him");
    f.number("gems_per_heart", health.gems_per_heart, {1, 1000}, "Every so many gems mend a heart");
    f.number("dying_time", health.dying_s, {0.01, 5}, "From a death to the checkpoint");
}

void describe(Fields& f, Tuning::Pellet& pellet) {
    f.number("speed", pellet.speed_mps, {1, 1000}, "Metres a second");
    f.number("range", pellet.range_m, {1, 40}, "Where it drops out of the air");
    f.number("repeat_time", pellet.repeat_s, {0.02, 5}, "Between shots");
    f.number("impulse", pellet.impulse_ns, {0, 1000}, "Given to a loose body");
}

void describe(Fields& f, Tuning::Acorn& acorn) {
    f.number("speed", acorn.speed_mps, {1, 1000}, "Metres a second");
    f.number("angle", acorn.angle_deg, {0, 90}, "Of the lob");
    f.number("high_angle", acorn.high_angle_deg, {0, 90}, "Of the lob with Up held");
    f.number("gravity", acorn.gravity_mps2, {0, 200}, "Lighter than the world's, so that its arc can be followed");
    f.number("bounce", acorn.bounce, {0, 1}, "The share of its speed into a surface that it keeps");
    f.number("lifetime", acorn.lifetime_s, {0.1, 30}, "Seconds");
    f.number("repeat_time", acorn.repeat_s, {0.02, 5}, "Between throws");
    f.number("run_share", acorn.run_share, {0, 1}, "The share of his speed that a throw carries");
    f.number("impulse", acorn.impulse_ns, {0, 1000}, "Given to a loose body");
}

void describe(Fields& f, Tuning::Crate& crate) {
    f.number("mass", crate.mass_kg, {1, 10000}, "Of a crate one metre across");
    f.number("friction", crate.friction, {0, 5}, "Against what it lies on");
    f.number("hold_time", crate.hold_s, {0, 5}, "Of shoving before it gives");
    f.number("acceleration", crate.acceleration_mps2, {0.1, 100}, "Once it gives");
    f.number("push_speed", crate.push_speed_mps, {0.1, 20}, "The fastest shove");
    f.number("push_strength", crate.push_strength, {0.1, 20}, "The hardest shove, in weights of that crate");
    f.number("harmful_speed", crate.harmful_speed_mps, {2, 100}, "Falling on him faster than this costs a heart");
}

void describe(Fields& f, Tuning::Beetle& beetle) {
    f.number("speed", beetle.speed_mps, {0, 10}, "Along the ground");
}

void describe(Fields& f, Tuning::Door& door) {
    f.number("speed", door.speed_mps, {0.1, 20}, "Of its slide");
}

void describe(Fields& f, Tuning::Roll& roll) {
    f.number("start_speed", roll.start_speed_mps, {0.1, 30}, "Down curls him up from this speed");
    f.number("end_speed", roll.end_speed_mps, {0, 30}, "Slower than this on the level, he gets up");
    f.number("top_speed", roll.top_speed_mps, {1, 50}, "Along the ground");
    f.number("slope_share", roll.slope_share, {0, 2}, "Of gravity along a slope; a solid ball feels five sevenths");
    f.number("climb_share", roll.climb_share, {0, 2},
             "The same, while he steers up a slope: that is how a dip builds speed");
    f.number("flight_share", roll.flight_share, {0.01, 2}, "Of gravity, once a crest has thrown him");
    f.number("drag", roll.drag_mps2, {0, 100}, "Steering ahead cancels it up to the run speed");
    f.number("brake", roll.brake_mps2, {0, 200}, "Steering against the roll");
    f.number("steepest_slope", roll.steepest_slope_deg, {10, 75}, "That a ball can go up");
    f.number("bowling_speed", roll.bowling_speed_mps, {0.1, 30}, "From this speed he defeats and scatters things");
    f.number("punch", roll.punch_kg, {1, 10000}, "The mass with which he hits a loose body");
}

void describe(Fields& f, Tuning::Water& water) {
    f.number("paddle_speed", water.paddle_speed_mps, {0.1, 20}, "Through the water");
    f.number("hero_drag", water.hero_drag_per_s, {0.1, 60}, "How fast he takes on the speed that he paddles for");
    f.number("drag", water.drag_per_s, {0, 60}, "On other things");
}

void describe(Fields& f, Tuning::Ice& ice) {
    f.number("acceleration", ice.acceleration_mps2, {0.1, 1000}, "All the grip that he has, to set off or to turn");
    f.number("slowing", ice.slowing_mps2, {0, 1000}, "Of a glide");
    f.number("slope_share", ice.slope_share, {0, 2}, "Of gravity along a slope");
    f.number("top_speed", ice.top_speed_mps, {1, 50}, "Of a slide on his feet");
}

void describe(Fields& f, Tuning::Machines& machines) {
    f.number("bumper_speed", machines.bumper_speed_mps, {1, 40}, "At which he leaves a bumper");
    f.number("crusher_rest_time", machines.crusher_rest_s, {0, 10}, "At the bottom of its drop");
    f.number("crusher_rise_speed", machines.crusher_rise_mps, {0.1, 20}, "At most");
    f.number("cannon_impulse", machines.cannon_impulse_ns, {0, 1000}, "That a cannon's shot gives a loose body");
    f.number("ledge_return_time", machines.ledge_return_s, {0.1, 60}, "Until a fallen ledge grows back");
    f.number("boulder_mass", machines.boulder_mass_kg, {1, 10000}, "For each metre of radius");
    f.number("boulder_harm_speed", machines.boulder_harm_mps, {0.1, 30}, "A slower boulder does no harm");
    f.number("breaking_speed", machines.breaking_speed_mps, {2, 60}, "A knock this hard breaks what is frail");
    f.number("fuse_time", machines.fuse_s, {0.05, 10}, "Of a keg");
    f.number("blast_speed", machines.blast_speed_mps, {1, 40}, "Given to what is next to a keg");
    f.number("plank_mass", machines.plank_kg_per_m, {0.5, 1000}, "For each metre of a seesaw");
    f.number("slat_mass", machines.slat_kg, {0.5, 1000}, "Of each piece of a bridge");
}

template <class Group>
void group(Fields& fields, Fields::Key key, Group& values, Fields::Help help) {
    fields.group(
        key, [&](Fields& inner) { describe(inner, values); }, help);
}

}  // namespace

void describe(Fields& fields, Tuning& tuning) {
    group(fields, "world", tuning.world, "Gravity and reach");
    group(fields, "walking", tuning.walking, "Everything that walks");
    group(fields, "hero", tuning.hero, "His size and his run");
    group(fields, "jump", tuning.jump, "His jump");
    group(fields, "health", tuning.health, "Hearts and harm");
    group(fields, "pellet", tuning.pellet, "The straight shot");
    group(fields, "acorn", tuning.acorn, "The bouncing shot");
    group(fields, "crate", tuning.crate, "Crates and shoving");
    group(fields, "beetle", tuning.beetle, "Beetles");
    group(fields, "door", tuning.door, "Doors");
    group(fields, "roll", tuning.roll, "The roll");
    group(fields, "water", tuning.water, "Swimming and floating");
    group(fields, "ice", tuning.ice, "Sliding");
    group(fields, "machines", tuning.machines, "The other things to play with");
}

}  // namespace fox
