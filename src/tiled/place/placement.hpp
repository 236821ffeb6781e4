#pragma once

#include <set>

#include "tiled/classify/map_contents.hpp"
#include "tiled/place/free_space_finder.hpp"
#include "tiled/place/reachability_graph.hpp"

// These are the steps that put a map's items into the level. Each reports what it did.
namespace fox::tiled {

// Places an object for every item that is one of our kinds, and for each door that a switch or an enemy names. Returns
// the ids of the map objects that are named as targets.
std::set<int64_t> place_objects(const MapContents& contents, std::optional<Vec2> start, FreeSpaceFinder& placement,
                                ImportReport& report);

// Returns safe ground at or near the map's best start marker, if there is any.
std::optional<Vec2> find_marked_start(const MapContents& contents, const FreeSpaceFinder& placement,
                                      ImportReport& report);

// Returns the leftmost safe ground that leads to much of the level. Throws an ImportError if the hero can stand
// nowhere.
Vec2 choose_start(const ReachabilityGraph& graph, const FreeSpaceFinder& placement, ImportReport& report);

// Places a goal at each marked exit. Failing that, it uses the farthest door that is not a target, and failing that,
// the farthest of the safe places in `reached`.
void place_goals(const MapContents& contents, const std::set<int64_t>& target_ids, const Polyline& reached, Vec2 start,
                 FreeSpaceFinder& placement, ImportReport& report);

// Turns each of the map's hazards into rows of spikes on the ground that it covers, since spikes are our only fixed
// hazard.
void place_spikes(const MapContents& contents, FreeSpaceFinder& placement, ImportReport& report);

}  // namespace fox::tiled
