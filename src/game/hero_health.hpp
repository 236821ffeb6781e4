#pragma once

#include "game/scene.hpp"

namespace fox {

// Takes a heart and knocks him away from `from`, unless he was hit a moment ago.
void hurt_hero(const Scene& scene, Vec2 from);
// With that assist on, he is put back on the last safe ground instead.
void kill_hero(const Scene& scene, Assist unless = Assist::no_damage);
void note_safe_ground(Hero& hero);
void give_gem(const Scene& scene);
void win_level(const Scene& scene);

}  // namespace fox
