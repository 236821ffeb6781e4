#pragma once

#include <compare>
#include <cstdint>
#include <vector>

namespace fox {

// A point with whole coordinates, which must be within a billion of zero so that products cannot overflow.
struct GridPoint {
    int64_t x;
    int64_t y;

    friend auto operator<=>(GridPoint, GridPoint) = default;
};

using GridOutline = std::vector<GridPoint>;

// Rewrites outlines, each with the solid on its right, into a form that depends only on the region that they enclose:
//
// - Solids that share an edge are joined, and solids that touch at a point are not.
// - No point lies in the middle of a straight stretch.
// - Each outline begins at its leftmost point, or the lowest of those, and the outlines are in the order of these.
//
// Clipper leaves all of that to the order in which std::sort puts ties, which differs between standard libraries.
std::vector<GridOutline> canonical_outlines(const std::vector<GridOutline>& outlines);

}  // namespace fox
