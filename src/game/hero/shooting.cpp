#include "game/hero/hero.hpp"

namespace fox {
namespace {

// On a hill the hero aims along the slope, where the enemies are.
Vec2 ahead(const Hero& hero) {
    return hero.ground.tangent() * hero.facing;
}

Vec2 raised(const Hero& hero, double angle_deg) {
    const Vec2 aim = direction(radians(angle_deg));
    return {aim.x * hero.facing, aim.y};
}

Vec2 pellet_aim(const Hero& hero, Input held) {
    if (!held.has(Button::up)) return ahead(hero);
    return held.horizontal() == 0 ? up : raised(hero, 45);
}

Vec2 acorn_aim(const Hero& hero, Input held, const Tuning::Acorn& acorn) {
    if (held.has(Button::up)) return raised(hero, acorn.high_angle_deg);
    return held.has(Button::down) ? ahead(hero) : raised(hero, acorn.angle_deg);
}

}  // namespace

// Shots start at the hero's centre, because a muzzle could be on the far side of a thin wall.
void fire_hero_shots(const GameContext& context, Input held) {
    Hero& hero = context.game.hero;
    const Vec2 from = hero.motion.centre;
    count_down(hero.pellet_cooldown_ticks);
    count_down(hero.acorn_cooldown_ticks);

    if (held.has(Button::shoot) && hero.pellet_cooldown_ticks == 0) {
        const Tuning::Pellet& pellet = context.tuning.pellet;
        const Vec2 aim = pellet_aim(hero, held);
        hero.pellet_cooldown_ticks = ticks_in(pellet.repeat_s);
        context.game.shots.push_back(
            {&shot_types::pellet, from, aim * pellet.speed_mps, ticks_in(pellet.range_m / pellet.speed_mps), {}});
        context.report({events::fired, from, aim});
    }
    if (held.has(Button::bounce) && hero.acorn_cooldown_ticks == 0) {
        const Tuning::Acorn& acorn = context.tuning.acorn;
        const Vec2 aim = acorn_aim(hero, held, acorn);
        const Vec2 carried{hero.motion.velocity.x * acorn.run_share, 0};
        hero.acorn_cooldown_ticks = ticks_in(acorn.repeat_s);
        context.game.shots.push_back(
            {&shot_types::acorn, from, aim * acorn.speed_mps + carried, ticks_in(acorn.lifetime_s), {}});
        context.report({events::threw, from, aim});
    }
}

}  // namespace fox
