#pragma once

#include "tiled/figures.hpp"

namespace fox::tiled {

struct SolidOutlines {
    std::vector<Polyline> ground;
    std::vector<Polyline> caves;  // The air that it surrounds, or all but surrounds.
};

// Whether solid_outlines() drops this figure if it touches no other.
bool is_too_small(const Figure& figure);

// The union of figures in metres, as polygons that a level accepts: none crosses itself, and since a level's polygon
// has no hole, ground that is round a cave comes in pieces that touch. Lines are given a thickness, and hairline
// cracks are closed. Points are on whole millimetres. Throws a Refusal if the figures are too tangled.
SolidOutlines solid_outlines(const std::vector<Figure>& figures);

}  // namespace fox::tiled
