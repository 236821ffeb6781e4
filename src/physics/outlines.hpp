#pragma once

#include <optional>

#include "core/polyline.hpp"

namespace fox {

// The boundary of the union of polygons in either winding. Each outline has the open air on its left.
// Joins between pieces vanish, so nothing can snag on them and no grass grows in them.
std::vector<Polyline> merged_outlines(const std::vector<Polyline>& polygons);

// The index of an edge that crosses another edge of the same polygon.
std::optional<size_t> find_crossing(const Polyline& polygon);

}  // namespace fox
