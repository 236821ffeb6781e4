#pragma once

#include "game/scene.hpp"

namespace fox {

// Puts a thing's bodies into the world. Joints are made from their authored anchors, whatever its pose.
void add_bodies(const Scene& scene, const Thing& thing);

// The parts of a tick that concern the live things, in the order they are called.

void let_things_act(const Scene& scene);
// After the world's step: takes loose bodies' motion from it, answers their impacts, and moves the walkers.
void move_things(const Scene& scene);
void let_things_touch_hero(const Scene& scene);
void clear_away_removed(const Scene& scene);

}  // namespace fox
