#pragma once

#include "tiled/batches.hpp"

namespace fox::tiled {

// Settles what no one layer can: whether a layer called ground is only the picture of a collision layer, which layer
// is the ground if none says so or if the start and the things stand on nothing, and whether unmarked tiles are the
// inside of it.
void guess_ground(const Map& map, std::vector<Batch>& batches);

}  // namespace fox::tiled
