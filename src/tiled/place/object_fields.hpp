#pragma once

#include "tiled/classify/map_contents.hpp"
#include "tiled/place/free_space_finder.hpp"

namespace fox::tiled {

// Returns the values that an item's size, rotation, words and properties ask of its object. Links to other objects are
// left out, because they depend on what else can be placed.
FieldValues field_values_for(const LevelObjectCandidate& item, std::string_view kind, const MapContents& contents,
                             const FreeSpaceFinder& placement, std::optional<Vec2> start);

}  // namespace fox::tiled
