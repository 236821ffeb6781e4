#include "game/hero/hero.hpp"

namespace fox {
namespace {

constexpr double min_hop_mps = 6;

// Returns the take-off speed v that reaches the jump's height. Slowing from v to the hang speed under gravity g climbs
// (v² - hang²) / 2g. The rest is climbed under the weaker hang gravity h, which adds hang² / 2h. Each tick applies
// gravity before it moves the hero, so half a tick of gravity is added to make up for the height that this loses.
double jump_speed_mps(const Tuning& tuning) {
    const double gravity = tuning.world.gravity_mps2;
    const double hang = tuning.jump.hang_speed_mps;
    const double squared = 2 * gravity * tuning.jump.height_m - hang * hang * (1 / tuning.jump.hang_gravity - 1);
    return std::sqrt(std::max(squared, 1.0)) + gravity * tick_s / 2;
}

void run(Hero& hero, int heading, const Tuning& tuning) {
    double& speed = hero.ground.speed_mps;
    const double forward = std::max(0.0, speed * heading);
    const double rate =
        forward > tuning.hero.run_speed_mps ? tuning.hero.slowing_mps2 : tuning.hero.ground_acceleration_mps2;
    speed = heading * approach(forward, tuning.hero.run_speed_mps, rate * tick_s);
}

void slide(Hero& hero, int heading, const Tuning& tuning) {
    const Tuning::Ice& settings = tuning.ice;
    double& speed = hero.ground.speed_mps;
    speed -= tuning.world.gravity_mps2 * settings.slope_share * hero.ground.tangent().y * tick_s;
    if (heading == 0) {
        speed = approach(speed, 0, settings.slowing_mps2 * tick_s);
    } else if (speed * heading < tuning.hero.run_speed_mps) {
        speed = approach(speed, heading * tuning.hero.run_speed_mps, settings.acceleration_mps2 * tick_s);
    }
    // Speed above the limit, from a roll or a throw, is lost gradually.
    if (std::abs(speed) > settings.top_speed_mps)
        speed = approach(speed, sign(speed) * settings.top_speed_mps, tuning.hero.slowing_mps2 * tick_s);
}

void steer_in_air(Hero& hero, int heading, const Tuning& tuning) {
    double& speed = hero.motion.velocity.x;
    if (heading == 0 || speed * heading >= tuning.hero.run_speed_mps) return;
    speed = approach(speed, heading * tuning.hero.run_speed_mps, tuning.hero.air_acceleration_mps2 * tick_s);
}

void start_jump(const GameContext& context) {
    Hero& hero = context.game.hero;
    const GroundContact& ground = hero.ground;
    Vec2 velocity{hero.motion.velocity.x, jump_speed_mps(context.tuning)};
    if (ground.grounded) {
        velocity.x = ground.ground_velocity.x + ground.tangent().x * ground.speed_mps;
        // A ball keeps its speed up a ramp too; a runner's jump is the same on any slope.
        velocity.y +=
            std::max(0.0, ground.ground_velocity.y + (hero.rolling ? ground.tangent().y * ground.speed_mps : 0));
    }
    velocity.y = std::max(velocity.y, hero.motion.velocity.y);
    context.report({events::jumped, context.hero_feet(), ground.normal});
    launch(hero.motion, hero.ground, velocity);
    hero.jumping = true;
    hero.swim.afloat = false;
}

void jump(const GameContext& context, HeroInput input) {
    Hero& hero = context.game.hero;
    if (input.pressed.has(Button::jump)) hero.jump_buffer_ticks = ticks_in(context.tuning.jump.buffer_s) + 1;
    if (hero.ground.grounded || can_jump_from_water(hero))
        hero.coyote_ticks = ticks_in(context.tuning.jump.coyote_s) + 1;
    if (hero.is_supported()) hero.extra_jump_spent = false;
    // The extra jump allows one more jump in the air, by giving back one tick of coyote time.
    if (input.pressed.has(Button::jump) && input.held.has(Assist::extra_jump) && hero.coyote_ticks == 0 &&
        !std::exchange(hero.extra_jump_spent, true))
        hero.coyote_ticks = 1;
    if (hero.jump_buffer_ticks == 0 || hero.coyote_ticks == 0) return;
    hero.jump_buffer_ticks = hero.coyote_ticks = 0;

    const GroundMovementSettings walker = context.tuning.walker_settings(context.tuning.hero.radius_m);
    if (input.held.has(Button::down) && drop_through(hero.motion, hero.ground, walker, context.world)) {
        context.report({events::dropped, context.hero_feet()});
    } else {
        start_jump(context);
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

bool hangs_on_joints(const GameContext& context, BodyId body) {
    return body.is_entity() && !context.level.objects[body.entity].spec.joints.empty();
}

// Presses the hero's weight on the body under him. A settled crate is left asleep, as his weight could not move it.
void apply_weight_to_ground(const GameContext& context, double speed_mps) {
    const GroundContact& ground = context.game.hero.ground;
    const Collider* collider = context.world.collider(ground.body);
    if (collider == nullptr || collider->body_type != BodyType::dynamic) return;
    if (!hangs_on_joints(context, ground.body) && !context.world.motion(ground.body).awake) return;
    // Two bodies that meet share their speed, so a light plank is not sent off faster than the hero landed.
    const double hero_kg = context.tuning.hero.mass_kg;
    const double body_kg = context.world.mass_kg(ground.body);
    const double share = speed_mps > 1 ? body_kg / (body_kg + hero_kg) : 1;
    context.world.apply_impulse(ground.body, up * (-hero_kg * share * speed_mps), ground.point);
}

void land(const GameContext& context, const WalkResult::Collision& ground) {
    context.game.hero.jumping = false;
    apply_weight_to_ground(context, ground.speed_mps);
    context.report({events::landed, context.hero_feet(), ground.normal, ground.speed_mps});
    if (hangs_on_joints(context, ground.body))
        context.report({events::creaked, context.hero_feet(), up, ground.speed_mps});
}

// After winning, the hero drops straight down. Over a pit he stays in the air.
void stop_after_win(const GameContext& context) {
    Hero& hero = context.game.hero;
    constexpr double longest_drop_m = 8;
    hero.motion.velocity.x = 0;
    if (!context.level.terrain.ground_below(hero.motion.centre, longest_drop_m)) hero.motion.velocity.y = 0;
}

}  // namespace

void steer_hero(const GameContext& context, HeroInput input) {
    Hero& hero = context.game.hero;
    for (int* timer : {&hero.coyote_ticks, &hero.jump_buffer_ticks, &hero.invulnerable_ticks, &hero.stun_ticks}) {
        count_down(*timer);
    }
    const int heading = input.held.horizontal();
    if (heading != 0) hero.facing = heading;

    track_trap_escape(hero, heading);
    sense_water(context);
    start_or_end_roll(context, input.held);
    if (hero.ground.grounded && hero.rolling) {
        roll_along(hero, heading, context.tuning);
    } else if (hero.ground.on_ice()) {
        slide(hero, heading, context.tuning);
    } else if (hero.ground.grounded) {
        run(hero, heading, context.tuning);
    }
    jump(context, input);
    if (hero.swim.afloat) {
        paddle(hero, heading, context.tuning);
    } else if (!hero.ground.grounded) {
        steer_in_air(hero, heading, context.tuning);
        fall(hero, input.held, context.tuning);
    }
    if (context.game.is_won()) stop_after_win(context);
    apply_weight_to_ground(context, context.tuning.world.gravity_mps2 * tick_s);
    apply_push_force(context);
}

void move_hero(const GameContext& context, HeroInput input) {
    Hero& hero = context.game.hero;
    const GroundMovementSettings walker = hero.rolling ? rolling_walker_settings(context.tuning)
                                                       : context.tuning.walker_settings(context.tuning.hero.radius_m);
    const WalkResult walk_result = move_walker(hero.motion, hero.ground, walker, context.world);
    hero.pinned = walk_result.pinned;
    if (walk_result.landing) land(context, *walk_result.landing);
    if (walk_result.wall && hero.rolling) bowl_into(context, *walk_result.wall);
    track_push(context, hero.rolling ? 0 : input.held.horizontal(), walk_result);
    if (walk_result.crushed) kill_hero(context);
    if (context.hero_feet().y < context.pit_floor_y()) kill_hero(context, /*unless=*/Assist::pit_rescue);
    update_rescue_point(hero);
}

void throw_hero(const GameContext& context, Vec2 velocity) {
    Hero& hero = context.game.hero;
    if (!hero.alive()) return;
    // Add some lift. If the hero were thrown along the ground, he would land at once and stop dead.
    if (hero.ground.grounded)
        velocity += hero.ground.normal * std::max(0.0, min_hop_mps - dot(velocity, hero.ground.normal));
    launch(hero.motion, hero.ground, velocity);
    hero.jumping = hero.rolling = false;
    hero.coyote_ticks = 0;
}

void bounce_hero_off_enemy(const GameContext& context) {
    Hero& hero = context.game.hero;
    const Tuning& tuning = context.tuning;
    hero.jumping = context.game.held.has(Button::jump);
    hero.motion.velocity.y =
        hero.jumping ? jump_speed_mps(tuning) : std::sqrt(2 * tuning.world.gravity_mps2 * tuning.jump.stomp_height_m);
    // A press that comes just too late still turns the bounce into a full jump.
    hero.coyote_ticks = hero.jumping ? 0 : ticks_in(tuning.jump.coyote_s / 2);
    context.report({events::stomped, context.hero_feet()});
}

}  // namespace fox
