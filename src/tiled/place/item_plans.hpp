#pragma once

#include "tiled/classify/map_contents.hpp"
#include "tiled/place/free_space_finder.hpp"

namespace fox::tiled {

// What an item is to become, and what the map links it to. The links are indexes into MapContents::items, and the level
// may still turn out to have no use for them.
struct ItemPlan {
    std::string_view kind;  // This is empty if the item is no object, or is placed by a step of its own.
    std::vector<size_t> targets;
    std::optional<size_t> carrier;
    std::optional<size_t> partner;
    bool is_target = false;
    std::string_view remark;  // What the report should add to the kind's name, if anything.
};

// Returns a plan for each item. This settles the kinds that depend on other items or on the ground: a door is one only
// if something opens it, a key only if it opens something, and lava only if it forms a pool.
std::vector<ItemPlan> plan_items(const MapContents& contents, const FreeSpaceFinder& placement);

}  // namespace fox::tiled
