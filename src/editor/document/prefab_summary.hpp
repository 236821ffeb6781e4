#pragma once

#include "editor/document/editable_json.hpp"
#include "formats/level/level_entries.hpp"
#include "formats/level/scenery_reader.hpp"

namespace fox {

// What a prefab puts in the level when it is placed at the origin. All its placings that face one way share this.
struct PrefabSummary {
    Bounds bounds;                     // Empty if the prefab cannot be read.
    std::vector<LevelObject> objects;  // Those that have ids. Their names lack the placing's id.
    std::vector<std::string> outputs;
    bool has_terrain = false;
    bool has_parallax_props = false;
};

PrefabSummary summarise_prefab(const std::string& file, bool is_flipped, const Tuning& tuning,
                               AssetContext& asset_context);

// Returns a level that holds only this prefab, at the origin.
JsonDocument level_with_prefab(const std::string& file, bool is_flipped = false);

// The files and the entries of one prefab, and of those inside it.
struct PrefabEntries {
    PrefabEntries(const std::string& file, const std::filesystem::path& level_folder)
        : level(level_with_prefab(file)), context{.level_folder = level_folder}, entries(level, context) {}

    JsonDocument level;
    AssetContext context;
    LevelEntries entries;
};

}  // namespace fox
