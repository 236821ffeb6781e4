#pragma once

#include "game/scene.hpp"

namespace fox {

// Decides whether the water that he touched last tick is deep enough to carry him.
void sense_water(const Scene& scene);
// In place of steering in the air and falling.
void paddle(Hero& hero, int heading, const Tuning& tuning);
bool can_jump_from_water(const Hero& hero);

}  // namespace fox
