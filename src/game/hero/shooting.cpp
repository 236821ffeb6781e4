#include "game/hero/moves.hpp"

namespace fox {
namespace {

// On a hill the hero aims along the slope, where the enemies are.
Vec2 ahead(const Hero& hero) {
    return hero.ground.tangent() * hero.facing;
}

Vec2 raised(const Hero& hero, double angle_deg) {
    const Vec2 aim = direction(radians(angle_deg));
    return {ahead(hero).x < 0 ? -aim.x : aim.x, aim.y};
}

Vec2 pellet_aim(const Hero& hero) {
    if (!hero.held.has(Button::up) || hero.mode == HeroMode::hanging) return ahead(hero);
    return hero.held.horizontal() == 0 ? up : raised(hero, 45);
}

Vec2 acorn_aim(const Hero& hero, const Tuning::Acorn& acorn) {
    if (hero.held.has(Button::up)) return raised(hero, acorn.high_angle_deg);
    // Down is held all through a roll, so it does not aim there.
    return hero.held.has(Button::down) && !hero.is_curled() ? ahead(hero) : raised(hero, acorn.angle_deg);
}

// Returns the hero's forward velocity beyond a run. His shots get all of it, so that he does not overtake them.
Vec2 spare_velocity(const Hero& hero, const Tuning& tuning) {
    const double forward_mps = dot(hero.motion.velocity - hero.ground.ground_velocity, ahead(hero));
    return ahead(hero) * std::max(0.0, forward_mps - tuning.hero.run_speed_mps);
}

}  // namespace

Vec2 acorn_velocity(const Hero& hero, const Tuning& tuning) {
    const Vec2 spare = spare_velocity(hero, tuning);
    return acorn_aim(hero, tuning.acorn) * tuning.acorn.speed_mps + spare +
           Vec2{(hero.motion.velocity.x - spare.x) * tuning.acorn.run_share, 0};
}

// Shots start at the hero's centre, because a muzzle could be on the far side of a thin wall.
void fire_hero_shots(const GameContext& context, Input held) {
    Hero& hero = context.hero;
    const Vec2 from = hero.motion.centre;
    count_down(hero.pellet_cooldown_ticks);
    count_down(hero.acorn_cooldown_ticks);
    if (hero.is_carrying() || hero.mode == HeroMode::in_barrel) return;

    if (held.has(Button::shoot) && hero.pellet_cooldown_ticks == 0) {
        const Tuning::Pellet& pellet = context.tuning.pellet;
        const Vec2 aim = pellet_aim(hero);
        hero.pellet_cooldown_ticks = ticks_in(pellet.repeat_s);
        context.game.shots.push_back({&shot_types::pellet,
                                      from,
                                      aim * pellet.speed_mps + spare_velocity(hero, context.tuning),
                                      ticks_in(pellet.range_m / pellet.speed_mps),
                                      {}});
        context.report({events::fired, from, aim});
    }
    if (held.has(Button::bounce) && hero.acorn_cooldown_ticks == 0) {
        const Tuning::Acorn& acorn = context.tuning.acorn;
        hero.acorn_cooldown_ticks = ticks_in(acorn.repeat_s);
        context.game.shots.push_back(
            {&shot_types::acorn, from, acorn_velocity(hero, context.tuning), ticks_in(acorn.lifetime_s), {}});
        context.report({events::threw, from, acorn_aim(hero, acorn)});
    }
}

}  // namespace fox
