#pragma once

#include <set>

#include "tiled/classify/map_contents.hpp"
#include "tiled/place/planned_object.hpp"

namespace fox::tiled {

// Reports which object an item became, how that differs from the map, and which of its properties were not used.
// `linked` holds the ids of the map objects that it follows or activates in the level.
void report_placed_object(const MapItem& item, const PlannedObject& planned, const std::set<int64_t>& linked,
                          ImportReport& report);

}  // namespace fox::tiled
