#pragma once

#include "tiled/place/imported_object.hpp"
#include "tiled/terrain/terrain_builder.hpp"

namespace fox::tiled {

// The fields of a level other than its terrain and objects.
struct LevelHeader {
    std::string name;
    std::string theme;
    Vec2 start;
};

// Returns the level's JSON in the canonical layout. The level is read back as `check` would read it, and an ImportError
// is thrown if that finds an error.
std::string level_text(const LevelHeader& header, const ImportedTerrain& terrain,
                       const std::vector<ImportedObject>& objects, const Tuning& tuning);

}  // namespace fox::tiled
