#pragma once

#include "tiled/terrain/outlines.hpp"

namespace fox::tiled {

// The polygons that the solid shapes merge into.
struct SolidOutlines {
    std::vector<Polyline> ground;
    std::vector<Polyline> caves;  // The air that the ground surrounds, or nearly surrounds.
};

// Returns whether merge_solids() drops this shape when it touches no other.
bool is_too_small(const Outline& shape);

// Merges shapes in metres into polygons that a level accepts. No polygon crosses itself or has a hole, so the ground
// around a cave comes in pieces that touch. Lines are given a thickness, and hairline cracks are closed. Points are on
// whole millimetres. Throws an ImportError if the shapes are too tangled.
SolidOutlines merge_solids(const std::vector<Outline>& shapes);

// Returns the upper surfaces of one-way shapes in metres, joined where they meet. Each runs from left to right, and its
// points are on whole millimetres.
std::vector<Polyline> platform_lines(const std::vector<Outline>& shapes);

}  // namespace fox::tiled
