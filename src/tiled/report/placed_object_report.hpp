#pragma once

#include <set>

#include "tiled/classify/map_contents.hpp"
#include "tiled/place/item_plans.hpp"

namespace fox::tiled {

// Reports which object an item became, how that differs from the map, and which of its properties were not used.
// `linked` holds the ids of the map objects that it follows or activates in the level.
void report_placed_object(const LevelObjectCandidate& item, const ItemPlan& plan, const ImportedObject& planned,
                          const std::set<int64_t>& linked, ImportReport& report);

}  // namespace fox::tiled
