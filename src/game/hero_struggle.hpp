#pragma once

#include "game/scene.hpp"

// Springs, bumpers, winds and currents can be set so that together they hold the hero in one place. Once he has tried
// in vain to leave both to the left and to the right, they let go of him until he is clear of them.
namespace fox {

// Call it once a tick, with the way that the player steers.
void track_struggle(Hero& hero, int heading);

// A machine calls this when it is about to move him, and leaves him alone if the answer is no.
bool machine_may_move_hero(const Scene& scene);

}  // namespace fox
