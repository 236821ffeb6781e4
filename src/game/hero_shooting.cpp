#include "game/hero_shooting.hpp"

namespace fox {
namespace {

// On a hill he aims along it, where its beetles are.
Vec2 ahead(const Hero& hero) {
    return hero.footing.tangent() * hero.facing;
}

Vec2 raised(const Hero& hero, double angle_deg) {
    const Vec2 aim = direction(radians(angle_deg));
    return {aim.x * hero.facing, aim.y};
}

Vec2 pellet_aim(const Hero& hero, Input held) {
    if (!held.has(Button::up)) return ahead(hero);
    return held.heading() == 0 ? up : raised(hero, 45);
}

Vec2 acorn_aim(const Hero& hero, Input held, const Tuning::Acorn& acorn) {
    if (held.has(Button::up)) return raised(hero, acorn.high_angle_deg);
    return held.has(Button::down) ? ahead(hero) : raised(hero, acorn.angle_deg);
}

}  // namespace

// Shots start at his centre: a muzzle could be on the far side of a thin wall.
void let_hero_shoot(const Scene& scene, Input held) {
    Hero& hero = scene.state.hero;
    const Vec2 from = hero.motion.centre;
    count_down(hero.pellet_wait_ticks);
    count_down(hero.acorn_wait_ticks);

    if (held.has(Button::shoot) && hero.pellet_wait_ticks == 0) {
        const Tuning::Pellet& pellet = scene.tuning.pellet;
        const Vec2 aim = pellet_aim(hero, held);
        hero.pellet_wait_ticks = ticks_in(pellet.repeat_s);
        scene.state.shots.push_back(
            {ShotKind::pellet, from, aim * pellet.speed_mps, ticks_in(pellet.range_m / pellet.speed_mps), {}});
        scene.report({Event::Type::fired, from, aim});
    }
    if (held.has(Button::bounce) && hero.acorn_wait_ticks == 0) {
        const Tuning::Acorn& acorn = scene.tuning.acorn;
        const Vec2 aim = acorn_aim(hero, held, acorn);
        const Vec2 carried{hero.motion.velocity.x * acorn.run_share, 0};
        hero.acorn_wait_ticks = ticks_in(acorn.repeat_s);
        scene.state.shots.push_back(
            {ShotKind::acorn, from, aim * acorn.speed_mps + carried, ticks_in(acorn.lifetime_s), {}});
        scene.report({Event::Type::threw, from, aim});
    }
}

}  // namespace fox
