#pragma once

#include "game/sim/tuning.hpp"
#include "tiled/classify/item_groups.hpp"
#include "tiled/read/tiled_file_reader.hpp"

// Imports a map from the Tiled editor as a level. The import has five stages, each in a folder of its own.
//
// 1. read/ parses the XML or JSON map, with its tilesets and templates, into a TiledMap.
// 2. classify/ decides from names, classes and properties what each cell and map object is (ground, a hazard, an
//    enemy and so on), and converts the result to metres.
// 3. terrain/ merges the ground's shapes into polygons, one-way platforms and the back walls of caves.
// 4. place/ finds room for the objects, the start and the goal, and writes the level as JSON.
// 5. report/ collects what the stages guessed, changed or left out, as text for the user.
//
// If the user gives no scale, the steps from the conversion to metres up to placing may run at several scales, to find
// one at which the hero can reach most of the ground.
namespace fox::tiled {

// The user's options for an import.
struct ImportSettings {
    // If this is not set, the import chooses a scale.
    std::optional<double> metres_per_px;
    SolidLayerNames layers;
    std::string theme = "meadow";
};

// What a successful import produces.
struct ImportResult {
    std::string level;   // The level's JSON, in the canonical layout and free of errors.
    std::string report;  // Lists every guess, every change and all that was left out.
};

// Imports the map in `file`. On failure it returns nothing, and adds an error that names the cause to `diagnostics`.
std::optional<ImportResult> import_map(const std::filesystem::path& file, TiledFileReader& files,
                                       const ImportSettings& settings, const Tuning& tuning, Diagnostics& diagnostics);

}  // namespace fox::tiled
