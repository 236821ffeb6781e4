#include "game/hero/moves.hpp"

namespace fox {

void hurt_hero(const GameContext& context, Vec2 from) {
    Hero& hero = context.hero;
    const Tuning::Health& settings = context.tuning.health;
    if (!context.hero_is_in_play() || hero.invulnerable_ticks > 0 || hero.mode == HeroMode::in_barrel) return;
    const int hearts_lost = hero.held.has(Assist::no_damage) ? 0 : 1;
    if (hero.health == hearts_lost) return kill_hero(context);
    hero.health -= hearts_lost;
    hero.invulnerable_ticks = ticks_in(settings.mercy_s);
    let_go(hero);
    hero.set_mode(HeroMode::stunned);
    hero.air = AirKind::fall;
    hero.kept = {};
    const Vec2 away = unit_or(hero.motion.centre - from, up);
    context.report({events::hurt, hero.motion.centre, away});
    // A hit from above gives no knockback, so the hero stays braced under what fell on him.
    if (away.y < -0.7) return;
    const double heading = away.x == 0 ? -hero.facing : sign(away.x);
    launch(hero.motion, hero.ground, Vec2{heading, 1.5} * settings.knockback_mps);
}

bool is_on_firm_ground(const Hero& hero) {
    constexpr double level_normal_y = 0.85;
    const GroundContact& ground = hero.ground;
    return ground.grounded && ground.body.entity == no_entity && !ground.overhanging &&
           ground.normal.y > (ground.on_ice() ? 0.999 : level_normal_y);
}

void update_rescue_point(Hero& hero) {
    constexpr double well_past_m = 1.5;
    if (is_on_firm_ground(hero) && distance(hero.motion.centre, hero.rescue.next_centre) > well_past_m)
        hero.rescue.centre = std::exchange(hero.rescue.next_centre, hero.motion.centre);
}

void kill_hero(const GameContext& context, Assist unless) {
    if (!context.hero_is_in_play()) return;
    Hero& hero = context.hero;
    hero.rescue.is_due = hero.rescue.is_due || hero.held.has(unless);
    if (hero.rescue.is_due) return;
    hero.health = 0;
    let_go(hero);
    hero.set_mode(HeroMode::dying);
    hero.push = {};
    launch(hero.motion, hero.ground, {});
    ++context.game.progress.deaths;
    context.report({events::died, hero.motion.centre});
}

void heal_hero(const GameContext& context) {
    Hero& hero = context.hero;
    if (hero.health >= context.tuning.hearts()) return;
    ++hero.health;
    context.report({events::healed, hero.motion.centre});
}

}  // namespace fox
