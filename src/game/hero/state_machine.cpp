#include "game/coop/carrying_partner.hpp"
#include "game/hero/moves.hpp"

namespace fox {
namespace {

// A roll may still begin just after a brink, unless something has thrown the hero upward.
constexpr double max_late_roll_rise_mps = 6;

bool can_wind_up(const Hero& hero, Input held, const Tuning& tuning) {
    return held.has(Button::down) && hero.ground.grounded &&
           std::abs(hero.ground.speed_mps) < tuning.roll.end_speed_mps;
}

HeroMode mode_after_on_foot(const GameContext& context, HeroInput input) {
    const Hero& hero = context.hero;
    const double start_mps = context.tuning.roll.start_speed_mps;
    if (hero.is_carrying()) return HeroMode::on_foot;
    if (const auto holding = grab_if_held(context, input)) return *holding;
    if (hero.ground.grounded) {
        if (input.held.has(Button::down) && std::abs(hero.ground.speed_mps) >= start_mps) return HeroMode::rolling;
        const bool winds_up = input.heading() == 0 && can_wind_up(hero, input.held, context.tuning);
        return winds_up ? HeroMode::winding_up : HeroMode::on_foot;
    }
    if (!input.pressed.has(Button::down)) return HeroMode::on_foot;
    const Vec2 velocity = hero.motion.velocity;
    const bool is_a_late_roll =
        hero.coyote_ticks > 0 && std::abs(velocity.x) >= start_mps && velocity.y < max_late_roll_rise_mps;
    return is_a_late_roll ? HeroMode::rolling : HeroMode::diving;
}

HeroMode mode_after_winding_up(const GameContext& context, HeroInput input) {
    if (!can_wind_up(context.hero, input.held, context.tuning)) return HeroMode::on_foot;
    if (input.heading() == 0) return HeroMode::winding_up;
    return wound_up_speed_mps(context.hero, context.tuning) > 0 ? HeroMode::rolling : HeroMode::on_foot;
}

// Returns the mode for this tick. Being hurt, thrown or killed, landing, jumping and barrels change the mode too.
HeroMode next_mode(const GameContext& context, HeroInput input) {
    const Hero& hero = context.hero;
    if (meet_water(context) && hero.mode != HeroMode::in_barrel) return HeroMode::swimming;
    switch (hero.mode) {
        case HeroMode::on_foot:
            return mode_after_on_foot(context, input);
        case HeroMode::winding_up:
            return mode_after_winding_up(context, input);
        case HeroMode::rolling:
            if (const auto holding = grab_if_held(context, input)) return *holding;
            if (hero.air == AirKind::fired)
                return input.pressed.has(Button::down) ? HeroMode::diving : HeroMode::rolling;
            return keeps_rolling(hero, input.held, context.tuning) ? HeroMode::rolling : HeroMode::on_foot;
        case HeroMode::diving:
            return grab_if_held(context, input).value_or(HeroMode::diving);
        case HeroMode::swimming:
            return HeroMode::on_foot;
        case HeroMode::pulling:
            return input.held.has(Button::grab) && can_keep_pulling(context) ? HeroMode::pulling : HeroMode::on_foot;
        case HeroMode::hanging:
            return can_keep_hanging(context, input) ? HeroMode::hanging : HeroMode::on_foot;
        case HeroMode::stunned:
            return hero.mode_ticks < ticks_in(context.tuning.health.stun_s) ? HeroMode::stunned : HeroMode::on_foot;
        case HeroMode::carried:
            return is_held_by_partner(context) && !input.pressed.has(Button::jump) ? HeroMode::carried
                                                                                   : HeroMode::on_foot;
        case HeroMode::in_barrel:
        case HeroMode::dying:
        case HeroMode::in_bubble:
            break;
    }
    return hero.mode;
}

void change_mode(const GameContext& context, HeroMode next) {
    Hero& hero = context.hero;
    if (hero.mode == HeroMode::pulling || hero.mode == HeroMode::hanging || next == HeroMode::swimming) let_go(hero);
    if (!hero.is_jumping()) hero.air = next == HeroMode::rolling ? AirKind::flight : AirKind::fall;
    if (next == HeroMode::rolling && hero.mode == HeroMode::winding_up) {
        launch_wind_up(context);
    } else if (next == HeroMode::rolling) {
        context.report({events::curled, context.hero_feet(), hero.ground.normal});
    } else if (next == HeroMode::diving) {
        begin_dive(context);
    } else if (next == HeroMode::swimming) {
        begin_swimming(hero);
    } else if (next == HeroMode::hanging) {
        catch_rope(context);
    }
    hero.set_mode(next);
}

void steer_in_mode(const GameContext& context, HeroInput input) {
    switch (context.hero.mode) {
        case HeroMode::on_foot:
        case HeroMode::stunned:
            return steer_on_foot(context, input);
        case HeroMode::winding_up:
            return steer_winding_up(context, input);
        case HeroMode::rolling:
            return steer_rolling(context, input);
        case HeroMode::diving:
            return steer_diving(context, input);
        case HeroMode::swimming:
            return steer_swimming(context, input);
        case HeroMode::pulling:
            return steer_pulling(context, input);
        case HeroMode::hanging:
            return steer_hanging(context, input);
        case HeroMode::in_barrel:
            // The barrel fires him when it sees the press.
            if (input.pressed.has(Button::jump))
                context.hero.jump_buffer_ticks = ticks_in(context.tuning.jump.buffer_s);
            return;
        case HeroMode::carried:
            // This lets the press that frees him be a jump too.
            context.hero.coyote_ticks = 2;
            return;
        case HeroMode::dying:
        case HeroMode::in_bubble:
            return;
    }
}

// After winning, the hero drops straight down. Over a pit he stays in the air.
void stop_after_win(const GameContext& context) {
    Hero& hero = context.hero;
    constexpr double longest_drop_m = 8;
    hero.motion.velocity.x = 0;
    if (!context.level.terrain.ground_below(hero.motion.centre, longest_drop_m)) hero.motion.velocity.y = 0;
}

}  // namespace

void steer_hero(const GameContext& context, Input pressed) {
    Hero& hero = context.hero;
    const HeroInput input = hero.mode == HeroMode::stunned ? HeroInput{} : HeroInput{hero.held, pressed};
    ++hero.mode_ticks;
    for (int* timer : {&hero.coyote_ticks, &hero.jump_buffer_ticks, &hero.invulnerable_ticks}) count_down(*timer);
    if (input.heading() != 0 && hero.mode != HeroMode::pulling) hero.facing = input.heading();
    track_trap_escape(hero, input.heading());
    track_grab(context, input);
    restore_blocked_speed(hero, input.heading());

    if (const HeroMode next = next_mode(context, input); next != hero.mode) change_mode(context, next);
    steer_in_mode(context, input);

    if (context.game.is_won()) stop_after_win(context);
    apply_weight_to_ground(context, context.tuning.world.gravity_mps2 * tick_s);
    apply_push_force(context, input.heading());
    if (hero.is_carrying()) hero.grab.has_partner ? carry_partner(context, input.held) : carry(context, input);
    fire_hero_shots(context, input.held);
}

}  // namespace fox
