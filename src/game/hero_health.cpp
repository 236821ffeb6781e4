#include "game/hero_health.hpp"

namespace fox {
namespace {

bool can_be_harmed(const State& state) {
    return state.hero.alive() && state.outcome == Outcome::playing;
}

}  // namespace

void hurt_hero(const Scene& scene, Vec2 from) {
    Hero& hero = scene.state.hero;
    const Tuning::Health& rules = scene.tuning.health;
    if (!can_be_harmed(scene.state) || hero.mercy_ticks > 0) return;
    if (hero.health == 1) return kill_hero(scene);
    --hero.health;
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

void kill_hero(const Scene& scene) {
    if (!can_be_harmed(scene.state)) return;
    Hero& hero = scene.state.hero;
    hero.health = 0;
    hero.shove = {};
    launch(hero.motion, hero.footing, {});
    ++scene.state.progress.deaths;
    scene.report({Event::Type::died, hero.motion.centre});
}

void give_gem(const Scene& scene) {
    Hero& hero = scene.state.hero;
    const int gems = ++scene.state.progress.gems;
    if (gems % static_cast<int>(scene.tuning.health.gems_per_heart) == 0 && hero.health < scene.tuning.hearts()) {
        ++hero.health;
        scene.report({Event::Type::healed, hero.motion.centre});
    }
}

void win_level(const Scene& scene) {
    if (scene.state.outcome == Outcome::won) return;
    scene.state.outcome = Outcome::won;
    scene.report({Event::Type::won, scene.state.hero.motion.centre});
}

}  // namespace fox
