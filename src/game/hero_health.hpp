#pragma once

#include "game/scene.hpp"

namespace fox {

// Takes a heart and knocks him away from `from`, unless he was hit a moment ago.
void hurt_hero(const Scene& scene, Vec2 from);
// With that assist on, he is put back on the last safe ground instead.
void kill_hero(const Scene& scene, Assist unless = Assist::no_damage);
void note_safe_ground(Hero& hero);
// Gives back a heart, if he lacks one.
void heal_hero(const Scene& scene);

}  // namespace fox
