#pragma once

#include "formats/value_reader.hpp"
#include "game/level.hpp"

namespace fox {

// Reads a level's "terrain". Backdrops go to `scenery`.
TerrainPlan read_terrain(const ValueReader& list, Scenery& scenery);

}  // namespace fox
