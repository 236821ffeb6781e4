#include "game/hero_health.hpp"

namespace fox {

void hurt_hero(const Scene& scene, Vec2 from) {
    Hero& hero = scene.state.hero;
    const Tuning::Health& rules = scene.tuning.health;
    if (!scene.state.hero_is_in_play() || hero.mercy_ticks > 0) return;
    const int hearts_lost = scene.state.held.has(Assist::no_damage) ? 0 : 1;
    if (hero.health == hearts_lost) return kill_hero(scene);
    hero.health -= hearts_lost;
    hero.mercy_ticks = ticks_in(rules.mercy_s);
    hero.stun_ticks = ticks_in(rules.stun_s);
    hero.jumping = hero.rolling = false;
    const Vec2 away = unit_or(hero.motion.centre - from, up);
    scene.report({Event::Type::hurt, hero.motion.centre, away});
    // Struck from above, he stays braced under what fell on him.
    if (away.y < -0.7) return;
    const double heading = away.x == 0 ? -hero.facing : sign(away.x);
    launch(hero.motion, hero.footing, Vec2{heading, 1.5} * rules.knockback_mps);
}

void note_safe_ground(Hero& hero) {
    constexpr double well_past_m = 1.5;
    constexpr double level_normal_y = 0.85;
    const Footing& footing = hero.footing;
    const bool is_safe = footing.grounded && !footing.body.is_thing() && !footing.overhanging &&
                         footing.normal.y > (footing.on_ice() ? 0.999 : level_normal_y);
    if (is_safe && distance(hero.motion.centre, hero.rescue.next_centre) > well_past_m)
        hero.rescue.centre = std::exchange(hero.rescue.next_centre, hero.motion.centre);
}

void kill_hero(const Scene& scene, Assist unless) {
    if (!scene.state.hero_is_in_play()) return;
    Hero& hero = scene.state.hero;
    hero.rescue.is_due = hero.rescue.is_due || scene.state.held.has(unless);
    if (hero.rescue.is_due) return;
    hero.health = 0;
    hero.shove = {};
    launch(hero.motion, hero.footing, {});
    ++scene.state.progress.deaths;
    scene.report({Event::Type::died, hero.motion.centre});
}

void heal_hero(const Scene& scene) {
    Hero& hero = scene.state.hero;
    if (hero.health >= scene.tuning.hearts()) return;
    ++hero.health;
    scene.report({Event::Type::healed, hero.motion.centre});
}

}  // namespace fox
