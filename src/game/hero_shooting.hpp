#pragma once

#include "game/scene.hpp"

namespace fox {

void let_hero_shoot(const Scene& scene, Input held);

}  // namespace fox
