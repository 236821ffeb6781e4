#pragma once

#include "view/effects/event_effects.hpp"

// The effects of the events of winding up, diving, skipping, carrying and catching a rope.
namespace fox {

// Returns those that are the same on any ground.
EventEffects move_effects(AssetCollector& assets);
// Returns those that throw up the ground's own dust and chips.
EventEffects move_effects_on_ground(AssetCollector& assets, const ParticleBurst& puff, const ParticleBurst& chip);

}  // namespace fox
