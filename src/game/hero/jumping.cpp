#include "game/hero/moves.hpp"

namespace fox {
namespace {

constexpr double min_hop_mps = 6;
// Down and Jump count as one press if they come this close together.
constexpr int chord_ticks = 24;

// Returns the take-off speed v that reaches the height. Slowing from v to the hang speed under gravity g climbs
// (v² - hang²) / 2g. The rest is climbed under the weaker hang gravity h, which adds hang² / 2h. Each tick applies
// gravity before it moves the hero, so half a tick of gravity is added to make up for the height that this loses.
double take_off_speed_mps(const Hero& hero, const Tuning& tuning) {
    const double height_m = hero.is_carrying() ? tuning.grab.carry_jump_m : tuning.jump.height_m;
    const double gravity = tuning.world.gravity_mps2;
    const double hang = tuning.jump.hang_speed_mps;
    const double squared = 2 * gravity * height_m - hang * hang * (1 / tuning.jump.hang_gravity - 1);
    return std::sqrt(std::max(squared, 1.0)) + gravity * tick_s / 2;
}

// A runner's jump is the same on any slope.
Vec2 upright_jump_velocity(const Hero& hero, double take_off_mps) {
    const GroundContact& ground = hero.ground;
    Vec2 velocity{hero.motion.velocity.x, take_off_mps};
    if (ground.grounded) {
        velocity.x = ground.ground_velocity.x + ground.tangent().x * ground.speed_mps;
        velocity.y += std::max(0.0, ground.ground_velocity.y);
    }
    return {velocity.x, std::max(velocity.y, hero.motion.velocity.y)};
}

// A ball keeps its speed along the surface, and leaves along the normal.
Vec2 begin_ball_jump(Hero& hero, double take_off_mps) {
    const GroundContact& ground = hero.ground;
    const Vec2 normal = hero.last_ground_normal;
    const Vec2 carried{ground.ground_velocity.x, std::max(0.0, ground.ground_velocity.y)};
    const Vec2 velocity = ground.grounded ? carried + ground.tangent() * ground.speed_mps : hero.motion.velocity;
    hero.kept = {.forward_mps = velocity.x, .rise_mps = velocity.y};
    return velocity + normal * std::max(0.0, take_off_mps - (ground.grounded ? 0 : dot(velocity, normal)));
}

// A roll needs Down to be held, so Jump drops a rolling hero through a platform only if it comes together with Down.
bool wants_to_drop(const Hero& hero, Input held, const Tuning& tuning) {
    const bool is_well_into_a_roll =
        hero.is_curled() &&
        (hero.mode_ticks > chord_ticks || std::abs(hero.ground.speed_mps) > 1.1 * tuning.hero.run_speed_mps);
    return held.has(Button::down) && !is_well_into_a_roll;
}

void steer_in_air(Hero& hero, int heading, const Tuning& tuning) {
    double& speed = hero.motion.velocity.x;
    if (heading * hero.kept.forward_mps < 0) hero.kept.forward_mps = 0;
    const double run_mps = hero.is_carrying() ? tuning.grab.carry_speed_mps : tuning.hero.run_speed_mps;
    const double wanted = std::max(run_mps, heading * hero.kept.forward_mps);
    if (heading == 0 || speed * heading >= wanted) return;
    const bool is_a_free_ball = hero.is_curled() && hero.air != AirKind::fall;
    const double rate = is_a_free_ball ? tuning.roll.air_acceleration_mps2 : tuning.hero.air_acceleration_mps2;
    speed = approach(speed, heading * wanted, rate * tick_s);
}

double gravity_share(const Hero& hero, Input held, const Tuning& tuning) {
    const double speed = hero.motion.velocity.y;
    if (hero.mode == HeroMode::diving) return tuning.dive.gravity;
    if (hero.air == AirKind::flight) return tuning.roll.flight_share;
    if (!hero.is_jumping()) return 1;
    if (held.has(Button::jump)) return std::abs(speed) < tuning.jump.hang_speed_mps ? tuning.jump.hang_gravity : 1;
    // Letting go cuts only what the jump added, and not the rise that a ramp gave.
    return speed > std::max(0.0, hero.kept.rise_mps) ? tuning.jump.release_gravity : 1;
}

// Anything that sends the hero upward ends a dive, a wind-up and a pull.
void leave_ground_bound_modes(Hero& hero) {
    if (hero.mode == HeroMode::diving) hero.set_mode(HeroMode::rolling);
    if (hero.mode == HeroMode::pulling) let_go(hero);
    if (hero.mode == HeroMode::pulling || hero.mode == HeroMode::winding_up) hero.set_mode(HeroMode::on_foot);
    hero.kept = {};
}

}  // namespace

bool take_jump_press(const GameContext& context, HeroInput input) {
    Hero& hero = context.hero;
    const bool has_footing = hero.ground.grounded || can_jump_from_water(hero) || hero.mode == HeroMode::hanging;
    if (input.pressed.has(Button::jump)) hero.jump_buffer_ticks = ticks_in(context.tuning.jump.buffer_s) + 1;
    if (has_footing) hero.coyote_ticks = ticks_in(context.tuning.jump.coyote_s) + 1;
    if (has_footing || hero.coyote_ticks == 0) hero.last_ground_normal = hero.ground.normal;
    if (has_footing || hero.is_supported()) hero.extra_jump_spent = false;
    // The extra jump allows one more jump in the air, by giving back one tick of coyote time.
    if (input.pressed.has(Button::jump) && input.held.has(Assist::extra_jump) && hero.coyote_ticks == 0 &&
        !std::exchange(hero.extra_jump_spent, true))
        hero.coyote_ticks = 1;
    if (hero.jump_buffer_ticks == 0 || hero.coyote_ticks == 0) return false;
    hero.jump_buffer_ticks = hero.coyote_ticks = 0;
    return true;
}

void jump_if_pressed(const GameContext& context, HeroInput input) {
    if (!take_jump_press(context, input)) return;
    Hero& hero = context.hero;
    const bool drops = wants_to_drop(hero, input.held, context.tuning);
    leave_ground_bound_modes(hero);
    if (drops && drop_through(hero.motion, hero.ground, hero_movement_settings(context), context.world))
        return context.report({events::dropped, context.hero_feet()});
    const double take_off_mps = take_off_speed_mps(hero, context.tuning);
    context.report({events::jumped, context.hero_contact_point(), hero.ground.normal});
    launch(hero.motion, hero.ground,
           hero.is_curled() ? begin_ball_jump(hero, take_off_mps) : upright_jump_velocity(hero, take_off_mps));
    hero.air = AirKind::jump;
    if (hero.is_swimming()) hero.set_mode(HeroMode::on_foot);
}

void steer_and_fall(Hero& hero, Input held, const Tuning& tuning) {
    steer_in_air(hero, held.horizontal(), tuning);
    const double gravity_mps = tuning.world.gravity_mps2 * tick_s;
    const double fastest_mps = hero.is_curled() ? tuning.roll.top_speed_mps : tuning.walking.fall_speed_mps;
    double& speed = hero.motion.velocity.y;
    speed = std::max(speed - gravity_mps * gravity_share(hero, held, tuning), -fastest_mps);
    hero.kept.rise_mps = std::max(0.0, hero.kept.rise_mps - gravity_mps);
}

void throw_hero(const GameContext& context, Vec2 velocity) {
    Hero& hero = context.hero;
    if (!hero.is_active() || hero.mode == HeroMode::in_barrel) return;
    if (hero.mode == HeroMode::carried) hero.set_mode(HeroMode::on_foot);
    // Add some lift. If the hero were thrown along the ground, he would land at once and stop dead.
    if (hero.ground.grounded)
        velocity += hero.ground.normal * std::max(0.0, min_hop_mps - dot(velocity, hero.ground.normal));
    launch(hero.motion, hero.ground, velocity);
    leave_ground_bound_modes(hero);
    hero.air = AirKind::fall;
    hero.coyote_ticks = 0;
}

void bounce_hero_off_enemy(const GameContext& context) {
    Hero& hero = context.hero;
    const Tuning& tuning = context.tuning;
    leave_ground_bound_modes(hero);
    hero.air = hero.held.has(Button::jump) ? AirKind::jump : AirKind::fall;
    hero.motion.velocity.y = hero.is_jumping() ? take_off_speed_mps(hero, tuning)
                                               : std::sqrt(2 * tuning.world.gravity_mps2 * tuning.jump.stomp_height_m);
    // A press that comes just too late still turns the bounce into a full jump.
    hero.coyote_ticks = hero.is_jumping() ? 0 : ticks_in(tuning.jump.coyote_s / 2);
    hero.last_ground_normal = up;
    context.report({events::stomped, context.hero_feet()});
}

}  // namespace fox
