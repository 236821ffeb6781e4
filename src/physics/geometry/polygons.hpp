#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "core/math/polyline.hpp"

// Merges the terrain's polygons, and checks beforehand that they can be merged.
namespace fox {

// A space that is dug out of the first polygons of a list. The later ones are left whole.
struct Hollow {
    Polyline outline;
    size_t polygons_before = 0;
};

// Returns the outlines of the union of the polygons, which may have either winding. Each outline has the open air on
// its left. Joins between pieces vanish, so nothing can snag on them and no grass is drawn in them.
std::vector<Polyline> merged_outlines(const std::vector<Polyline>& polygons, std::span<const Hollow> hollows = {});

// Returns the index of an edge that crosses another edge of the same polygon, if there is one.
std::optional<size_t> find_crossing(const Polyline& polygon);

// Merging takes time and memory that grow with the two counts below, which can reach the square of the number of
// points. Each function stops at its limit, so that a file can be refused before it is merged.
//
// Subtracts one from `allowance` for each pair of edges where one is above the other. If the allowance runs out,
// returns a point near where that happened.
std::optional<Vec2> count_stacked_edges(std::span<const Polyline> polygons, size_t& allowance);

// If the edges cross more than `limit` times, returns a point near where the limit was passed. Many edges that lie on
// top of each other also count as crossing. The time taken grows with the number of stacked edges, so check that first.
std::optional<Vec2> find_excess_crossings(std::span<const Polyline> polygons, size_t limit);

}  // namespace fox
