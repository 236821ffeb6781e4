#include "game/coop/carrying_partner.hpp"

#include "game/hero/moves.hpp"
#include "physics/movement/point_sweep.hpp"

namespace fox {
namespace {

// He is held a little below the top of the carrier's head, so that he does not land on it when he is set down.
constexpr double held_below_head_m = 0.1;
constexpr double least_running_mps = 5;
constexpr double lifting_per_s = 25;
constexpr double fastest_lifting_mps = 10;
constexpr int partner_lifting_ticks = 40;
constexpr double losing_partner_m = 1.2;
// From a standstill, a long throw carries him 13 m, and a high one lifts his feet 7 m.
constexpr double partner_throw_mps = 22;
constexpr double long_throw_deg = 40;
constexpr double high_throw_deg = 84;

// One who is running cannot be lifted, or two who run at a rope side by side would grab each other.
bool can_be_lifted(const Hero& hero) {
    const bool is_at_rest = hero.mode == HeroMode::on_foot || hero.mode == HeroMode::winding_up || hero.is_swimming();
    const bool is_running = std::abs(hero.motion.velocity.x - hero.ground.ground_velocity.x) > least_running_mps;
    return is_at_rest && !is_running && !hero.is_holding();
}

void throw_partner(const GameContext& context, Hero& partner, Input held) {
    const Hero& hero = context.hero;
    const Vec2 aim = direction(radians(held.has(Button::up) ? high_throw_deg : long_throw_deg));
    const Vec2 way{aim.x * hero.facing, aim.y};
    // The rise of a jump is left out, or a throw just after the take-off would go more than twice as high.
    fire_hero(context.about(partner), way * partner_throw_mps + Vec2{hero.coming_velocity().x, 0});
    context.report({events::threw_load, partner.motion.centre, way});
}

}  // namespace

bool pick_up_partner(const GameContext& context) {
    Hero& hero = context.hero;
    Hero* partner = context.partner();
    if (partner == nullptr || hero.mode != HeroMode::on_foot || !hero.ground.grounded || hero.ground.body.is_hero() ||
        !can_be_lifted(*partner))
        return false;
    const double reach_m = 2 * context.tuning.hero.radius_m + context.tuning.grab.reach_m;
    if (distance(hero.motion.centre, partner->motion.centre) > reach_m ||
        is_barrier_between(context.world, hero.motion.centre, partner->motion.centre))
        return false;
    hero.grab = {.has_partner = true};
    launch(partner->motion, partner->ground, {});
    partner->set_mode(HeroMode::carried);
    partner->air = AirKind::fall;
    partner->kept = {};
    partner->push = {};
    context.report({events::grabbed, hero.motion.centre});
    return true;
}

void carry_partner(const GameContext& context, Input held) {
    Hero* partner = context.partner();
    if (partner == nullptr || partner->mode != HeroMode::carried) return let_go(context.hero);
    if (held.has(Button::grab)) return;
    if (held.has(Button::down) || context.game.is_won()) {
        context.report({events::set_down, context.hero.motion.centre});
    } else {
        throw_partner(context, *partner, held);
    }
    let_go(context.hero);
}

bool is_held_by_partner(const GameContext& context) {
    const Hero* carrier = context.partner();
    return carrier != nullptr && carrier->is_carrying() && carrier->grab.has_partner;
}

void move_with_carrier(const GameContext& context, Vec2 carrier_moved) {
    Hero& hero = context.hero;
    if (!is_held_by_partner(context)) return;
    const Hero& carrier = *context.partner();
    const Vec2 seat = carrier.motion.centre + up * (head_height_m - held_below_head_m + context.tuning.hero.radius_m);
    const Vec2 way = seat - hero.motion.centre - carrier_moved;
    hero.motion.velocity =
        carrier_moved / tick_s + unit_or(way, {}) * std::min(fastest_lifting_mps, lifting_per_s * length(way));
    GroundMovementSettings settings = hero_movement_settings(context);
    settings.ignores_one_way = true;
    const WalkResult walk_result = move_walker(hero.motion, hero.ground, settings, context.world);
    launch(hero.motion, hero.ground, carrier.motion.velocity);
    hero.pinned = walk_result.pinned;
    hero.rescue.centre = carrier.rescue.centre;
    hero.rescue.next_centre = carrier.rescue.next_centre;
    if (hero.held.horizontal() == 0) hero.facing = carrier.facing;
    const double allowed_m = losing_partner_m * (hero.mode_ticks < partner_lifting_ticks ? 2 : 1);
    if (distance(seat, hero.motion.centre) > allowed_m) hero.set_mode(HeroMode::on_foot);
    if (walk_result.crushed) kill_hero(context);
}

}  // namespace fox
