#pragma once

#include "physics/terrain/terrain.hpp"
#include "view/drawing/painter.hpp"

namespace fox {

// Where a top surface curves smoothly into a wall, this carries its lip a little further and thins it to nothing, which
// looks better than a blunt end. `way` is 1 for the edge's `to` end and -1 for its `from` end. If that end is a real
// corner or a change of material, it paints nothing and returns false. `edge` must be one of the terrain's own.
bool paint_lip_taper(const Painter& painter, const Terrain& terrain, const TerrainEdge& edge, int way,
                     const Sprite& lip);

}  // namespace fox
