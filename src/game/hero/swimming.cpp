#include "game/hero/hero.hpp"

namespace fox {
namespace {

constexpr double floating_depth_m = 0.1;  // The depth of the hero's centre when he floats.
constexpr double wading_depth_m = 0.2;
constexpr double jumping_depth_m = 0.6;
constexpr double lift_off_mps = 2;
constexpr double rise_per_s = 6;  // His speed towards the surface, for each metre he is from it.

double depth_of(const Hero& hero) {
    return hero.swim.surface_y - hero.motion.centre.y;
}

}  // namespace

void sense_water(const GameContext& context) {
    Hero& hero = context.game.hero;
    SwimState& swim = hero.swim;
    const bool leaps_out = hero.jumping && hero.motion.velocity.y > 0;
    const double least_depth_m = hero.ground.grounded ? wading_depth_m : swim.afloat ? -floating_depth_m : 0;
    swim.afloat = std::exchange(swim.touched, false) && !leaps_out && depth_of(hero) > least_depth_m;
    if (!swim.afloat) return;
    hero.jumping = false;
    // Launch him upward, or a bank that he paddles into would catch him again at once.
    if (hero.ground.grounded)
        launch(hero.motion, hero.ground, {hero.motion.velocity.x, std::max(hero.motion.velocity.y, lift_off_mps)});
}

void paddle(Hero& hero, int heading, const Tuning& tuning) {
    const Tuning::Water& water = tuning.water;
    const Vec2 wanted{hero.swim.current_mps + heading * water.paddle_speed_mps,
                      std::min((depth_of(hero) - floating_depth_m) * rise_per_s, water.paddle_speed_mps)};
    hero.motion.velocity = mix(hero.motion.velocity, wanted, water.hero_drag_per_s * tick_s);
}

bool can_jump_from_water(const Hero& hero) {
    return hero.swim.afloat && depth_of(hero) < jumping_depth_m;
}

}  // namespace fox
