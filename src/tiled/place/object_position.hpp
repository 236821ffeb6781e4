#pragma once

#include "tiled/classify/map_contents.hpp"
#include "tiled/place/free_space_finder.hpp"

namespace fox::tiled {

// Returns where the item's object goes: as it is drawn, on the ground below, or nearby where there is room.
std::optional<Vec2> find_position(ImportedObject planned, const LevelObjectCandidate& item,
                                  const FreeSpaceFinder& placement);

// Explains, for the report, why find_position() returned nothing.
std::string why_no_position(ImportedObject planned, const LevelObjectCandidate& item, const FreeSpaceFinder& placement);

}  // namespace fox::tiled
