#pragma once

#include "game/scene.hpp"

// The parts of a tick that concern the live things, in the order they are called.
namespace fox {

void let_things_act(const Scene& scene);
// After the world's step: takes loose bodies' motion from it, answers their impacts, and moves the walkers.
void move_things(const Scene& scene);
void let_things_touch_hero(const Scene& scene);
void clear_away_removed(const Scene& scene);

}  // namespace fox
