#pragma once

#include "game/level/level.hpp"
#include "tiled/classify/map_contents.hpp"

namespace fox::tiled {

// The level's terrain, and the back walls of its caves.
struct ImportedTerrain {
    TerrainShapes shapes;
    std::vector<Polyline> backdrops;
};

// Builds merged solids, platforms, loops, and rungs in place of ladders. Throws an ImportError if there is no ground.
ImportedTerrain build_terrain(const MapContents& contents, const Tuning& tuning, ImportReport& report);
// This is the part of build_terrain() that stands the map's loops on the ground in `shapes`.
void add_loops(const MapContents& contents, const Tuning& tuning, TerrainShapes& shapes, ImportReport& report);

}  // namespace fox::tiled
