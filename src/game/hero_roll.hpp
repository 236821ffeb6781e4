#pragma once

#include "game/scene.hpp"

// Rolling, he is a ball: slopes decide his speed, crests throw him off, and he bowls over what he meets.
namespace fox {

void start_or_end_roll(const Scene& scene, Input held);
// In place of running.
void roll_along(Hero& hero, int heading, const Tuning& tuning);
Gait rolling_gait(const Tuning& tuning);
void bowl_into(const Scene& scene, const Stride::Bump& wall);

// Whether he is rolling fast enough to defeat and to break things.
bool is_bowling(const Hero& hero, const Tuning& tuning);

}  // namespace fox
