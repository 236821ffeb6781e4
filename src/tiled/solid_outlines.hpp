#pragma once

#include "tiled/figures.hpp"

namespace fox::tiled {

// The union of figures in metres, as polygons that a level accepts: none crosses itself, and since a level's polygon
// has no hole, ground that is round a cave comes in pieces that touch. Lines are given a thickness, and hairline
// cracks are closed. Points are on whole millimetres.
std::vector<Polyline> solid_outlines(const std::vector<Figure>& figures);

}  // namespace fox::tiled
