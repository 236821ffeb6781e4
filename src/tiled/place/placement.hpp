#pragma once

#include "tiled/classify/map_contents.hpp"
#include "tiled/place/free_space_finder.hpp"
#include "tiled/place/item_plans.hpp"
#include "tiled/place/reachability_graph.hpp"

// These are the steps that put a map's items into the level. Each reports what it did.
namespace fox::tiled {

// Returns safe ground at or near the map's best start marker, if there is any.
std::optional<Vec2> find_marked_start(const MapContents& contents, const FreeSpaceFinder& placement,
                                      ImportReport& report);

// Returns the leftmost safe ground that leads to much of the level. Throws an ImportError if the hero can stand
// nowhere.
Vec2 choose_start(const ReachabilityGraph& graph, const FreeSpaceFinder& placement, ImportReport& report);

// Places a goal at each marked exit. Failing that, it uses the farthest door that is not a target, and failing that,
// the farthest of the safe places in `reached`.
void place_goals(const MapContents& contents, const std::vector<ItemPlan>& plans, const Polyline& reached, Vec2 start,
                 FreeSpaceFinder& placement, ImportReport& report);

// Turns each hazard that has no other plan into rows of spikes on the ground that it covers.
void place_spikes(const MapContents& contents, const std::vector<ItemPlan>& plans, FreeSpaceFinder& placement,
                  ImportReport& report);

}  // namespace fox::tiled
