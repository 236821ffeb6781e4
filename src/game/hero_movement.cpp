#include "game/hero_movement.hpp"

#include "game/hero_health.hpp"
#include "game/hero_roll.hpp"
#include "game/hero_struggle.hpp"
#include "game/hero_swim.hpp"
#include "game/shove.hpp"

namespace fox {
namespace {

constexpr double least_hop_mps = 6;

// Rising to the hang speed takes (v² - hang²) / 2g of the height, and the rest takes hang² / 2g'.
// A tick moves him at its final speed, which the last term makes up for.
double jump_speed_mps(const Tuning& tuning) {
    const double gravity = tuning.world.gravity_mps2;
    const double hang = tuning.jump.hang_speed_mps;
    const double squared = 2 * gravity * tuning.jump.height_m - hang * hang * (1 / tuning.jump.hang_gravity - 1);
    return std::sqrt(std::max(squared, 1.0)) + gravity * tick_s / 2;
}

void run(Hero& hero, int heading, const Tuning& tuning) {
    double& speed = hero.footing.speed_mps;
    const double forward = std::max(0.0, speed * heading);
    const double rate =
        forward > tuning.hero.run_speed_mps ? tuning.hero.slowing_mps2 : tuning.hero.ground_acceleration_mps2;
    speed = heading * approach(forward, tuning.hero.run_speed_mps, rate * tick_s);
}

void slide(Hero& hero, int heading, const Tuning& tuning) {
    const Tuning::Ice& rules = tuning.ice;
    double& speed = hero.footing.speed_mps;
    speed -= tuning.world.gravity_mps2 * rules.slope_share * hero.footing.tangent().y * tick_s;
    if (heading == 0) {
        speed = approach(speed, 0, rules.slowing_mps2 * tick_s);
    } else if (speed * heading < tuning.hero.run_speed_mps) {
        speed = approach(speed, heading * tuning.hero.run_speed_mps, rules.acceleration_mps2 * tick_s);
    }
    // What a roll or a throw gave him beyond the top speed is lost gently.
    if (std::abs(speed) > rules.top_speed_mps)
        speed = approach(speed, sign(speed) * rules.top_speed_mps, tuning.hero.slowing_mps2 * tick_s);
}

void steer_in_air(Hero& hero, int heading, const Tuning& tuning) {
    double& speed = hero.motion.velocity.x;
    if (heading == 0 || speed * heading >= tuning.hero.run_speed_mps) return;
    speed = approach(speed, heading * tuning.hero.run_speed_mps, tuning.hero.air_acceleration_mps2 * tick_s);
}

void leap(const Scene& scene) {
    Hero& hero = scene.state.hero;
    const Footing& footing = hero.footing;
    Vec2 velocity{hero.motion.velocity.x, jump_speed_mps(scene.tuning)};
    if (footing.grounded) {
        velocity.x = footing.ground_velocity.x + footing.tangent().x * footing.speed_mps;
        // A ball keeps its speed up a ramp too; a runner's jump is the same on any slope.
        velocity.y +=
            std::max(0.0, footing.ground_velocity.y + (hero.rolling ? footing.tangent().y * footing.speed_mps : 0));
    }
    velocity.y = std::max(velocity.y, hero.motion.velocity.y);
    scene.report({Event::Type::jumped, scene.hero_feet(), footing.normal});
    launch(hero.motion, hero.footing, velocity);
    hero.jumping = true;
    hero.swim.afloat = false;
}

void jump(const Scene& scene, Controls controls) {
    Hero& hero = scene.state.hero;
    if (controls.pressed.has(Button::jump)) hero.jump_buffer_ticks = ticks_in(scene.tuning.jump.buffer_s) + 1;
    if (hero.footing.grounded || can_jump_from_water(hero))
        hero.coyote_ticks = ticks_in(scene.tuning.jump.coyote_s) + 1;
    if (hero.is_steady()) hero.extra_jump_spent = false;
    if (controls.pressed.has(Button::jump) && controls.held.has(Assist::extra_jump) && hero.coyote_ticks == 0 &&
        !std::exchange(hero.extra_jump_spent, true))
        hero.coyote_ticks = 1;
    if (hero.jump_buffer_ticks == 0 || hero.coyote_ticks == 0) return;
    hero.jump_buffer_ticks = hero.coyote_ticks = 0;

    const Gait gait = scene.tuning.gait(scene.tuning.hero.radius_m);
    if (controls.held.has(Button::down) && drop_through(hero.motion, hero.footing, gait, scene.world)) {
        scene.report({Event::Type::dropped, scene.hero_feet()});
    } else {
        leap(scene);
    }
}

void fall(Hero& hero, Input held, const Tuning& tuning) {
    double& speed = hero.motion.velocity.y;
    double gravity = tuning.world.gravity_mps2;
    if (hero.rolling && !hero.jumping) gravity *= tuning.roll.flight_share;
    if (hero.jumping && !held.has(Button::jump) && speed > 0) gravity *= tuning.jump.release_gravity;
    if (hero.jumping && held.has(Button::jump) && std::abs(speed) < tuning.jump.hang_speed_mps) {
        gravity *= tuning.jump.hang_gravity;
    }
    speed = std::max(speed - gravity * tick_s, -tuning.walking.fall_speed_mps);
}

bool hangs_on_joints(const Scene& scene, BodyId body) {
    return body.is_thing() && !scene.level.objects[body.thing].blueprint.joints.empty();
}

// A settled crate is left asleep: his weight could not move it.
void weigh_on_ground(const Scene& scene, double speed_mps) {
    const Footing& footing = scene.state.hero.footing;
    const Collider* ground = scene.world.collider(footing.body);
    if (ground == nullptr || ground->mobility != Mobility::loose) return;
    if (!hangs_on_joints(scene, footing.body) && !scene.world.motion(footing.body).awake) return;
    // Two bodies that meet share their speed, so a light plank is not sent off faster than he came.
    const double own_kg = scene.tuning.hero.mass_kg;
    const double its_kg = scene.world.mass_kg(footing.body);
    const double share = speed_mps > 1 ? its_kg / (its_kg + own_kg) : 1;
    scene.world.kick(footing.body, up * (-own_kg * share * speed_mps), footing.point);
}

void land(const Scene& scene, const Stride::Bump& ground) {
    scene.state.hero.jumping = false;
    weigh_on_ground(scene, ground.speed_mps);
    scene.report({Event::Type::landed, scene.hero_feet(), ground.normal, ground.speed_mps});
    if (hangs_on_joints(scene, ground.body))
        scene.report({Event::Type::creaked, scene.hero_feet(), up, ground.speed_mps});
}

// Having won, he comes down where he is; over a pit he stays in the air.
void take_a_bow(const Scene& scene) {
    Hero& hero = scene.state.hero;
    constexpr double longest_drop_m = 8;
    hero.motion.velocity.x = 0;
    if (!scene.level.terrain.ground_below(hero.motion.centre, longest_drop_m)) hero.motion.velocity.y = 0;
}

}  // namespace

void steer_hero(const Scene& scene, Controls controls) {
    Hero& hero = scene.state.hero;
    for (int* timer : {&hero.coyote_ticks, &hero.jump_buffer_ticks, &hero.mercy_ticks, &hero.stun_ticks}) {
        count_down(*timer);
    }
    const int heading = controls.held.heading();
    if (heading != 0) hero.facing = heading;

    track_struggle(hero, heading);
    sense_water(scene);
    start_or_end_roll(scene, controls.held);
    if (hero.footing.grounded)
        (hero.rolling ? roll_along : hero.footing.on_ice() ? slide : run)(hero, heading, scene.tuning);
    jump(scene, controls);
    if (hero.swim.afloat) {
        paddle(hero, heading, scene.tuning);
    } else if (!hero.footing.grounded) {
        steer_in_air(hero, heading, scene.tuning);
        fall(hero, controls.held, scene.tuning);
    }
    if (scene.state.is_won()) take_a_bow(scene);
    weigh_on_ground(scene, scene.tuning.world.gravity_mps2 * tick_s);
    drive_shoved_thing(scene);
}

void move_hero(const Scene& scene, Controls controls) {
    Hero& hero = scene.state.hero;
    const Gait gait = hero.rolling ? rolling_gait(scene.tuning) : scene.tuning.gait(scene.tuning.hero.radius_m);
    const Stride stride = walk(hero.motion, hero.footing, gait, scene.world);
    hero.pinned = stride.pinned;
    if (stride.landing) land(scene, *stride.landing);
    if (stride.wall && hero.rolling) bowl_into(scene, *stride.wall);
    track_shove(scene, hero.rolling ? 0 : controls.held.heading(), stride);
    if (stride.crushed) kill_hero(scene);
    if (scene.hero_feet().y < scene.pit_floor_y()) kill_hero(scene, Assist::pit_rescue);
    note_safe_ground(hero);
}

void throw_hero(const Scene& scene, Vec2 velocity) {
    Hero& hero = scene.state.hero;
    if (!hero.alive()) return;
    // Thrown along the ground, he would land at once and stop dead.
    if (hero.footing.grounded)
        velocity += hero.footing.normal * std::max(0.0, least_hop_mps - dot(velocity, hero.footing.normal));
    launch(hero.motion, hero.footing, velocity);
    hero.jumping = hero.rolling = false;
    hero.coyote_ticks = 0;
}

void bounce_hero_off_enemy(const Scene& scene) {
    Hero& hero = scene.state.hero;
    const Tuning& tuning = scene.tuning;
    hero.jumping = scene.state.held.has(Button::jump);
    hero.motion.velocity.y =
        hero.jumping ? jump_speed_mps(tuning) : std::sqrt(2 * tuning.world.gravity_mps2 * tuning.jump.stomp_height_m);
    // A press that comes just too late still turns the bounce into a full jump.
    hero.coyote_ticks = hero.jumping ? 0 : ticks_in(tuning.jump.coyote_s / 2);
    scene.report({Event::Type::stomped, scene.hero_feet()});
}

}  // namespace fox
