#pragma once

#include "view/entities/kind_art.hpp"

namespace fox::kind_art {

// Returns points along a smooth curve from a rope's top, past the centres of its links, to its lower end.
Polyline rope_curve(Vec2 top, const Polyline& link_centres, int points_per_link);

// Returns the art of a rope that the hero can grab.
KindArt grabbable_rope_art(AssetCollector& assets);

}  // namespace fox::kind_art
