#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "core/polyline.hpp"

// Merging polygons takes time and memory that grow with these two counts, which can be the square of the number of
// points. Each function stops at its limit, so that a file can be refused before it is merged.
namespace fox {

// Takes one from `allowance` for each pair of edges of which one is above the other. If the allowance runs out, it
// returns a point near which that happened.
std::optional<Vec2> count_stacked_edges(std::span<const Polyline> polygons, size_t& allowance);

// Returns a point near which the edges have crossed each other more than `most` times. Many edges that lie on each
// other count as crossing too. Its own time grows with the count of stacked edges, so check that first.
std::optional<Vec2> find_excess_crossings(std::span<const Polyline> polygons, size_t most);

}  // namespace fox
