#pragma once

#include "game/scene.hpp"

namespace fox {

struct Controls {
    Input held;
    Input pressed;
};

// Before the world's step: turns the buttons into a speed along the ground or a velocity in the air.
void steer_hero(const Scene& scene, Controls controls);
// After it.
void move_hero(const Scene& scene, Controls controls);

void bounce_hero_off_enemy(const Scene& scene);
// Sends him flying. The jump button has no say in the height.
void throw_hero(const Scene& scene, Vec2 velocity);

}  // namespace fox
