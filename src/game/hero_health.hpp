#pragma once

#include "game/scene.hpp"

namespace fox {

// Takes a heart and knocks him away from `from`, unless he was hit a moment ago.
void hurt_hero(const Scene& scene, Vec2 from);
void kill_hero(const Scene& scene);
void give_gem(const Scene& scene);
void win_level(const Scene& scene);

}  // namespace fox
