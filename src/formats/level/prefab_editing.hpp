#pragma once

#include "formats/level/level_entries.hpp"
#include "formats/level/scenery_reader.hpp"

// What the editor needs to make prefabs and to show their placings. To draw a placing, put it in the "prefabs" list of
// the text that read_level_preview() gets.
namespace fox {

// The JSON text of some of a level's entries, by the lists that they are in.
struct ChosenEntries {
    std::vector<std::string> terrain;
    std::vector<std::string> objects;
    std::vector<std::string> props;
    std::vector<std::string> cameras;
    std::vector<std::string> prefabs;
};

struct MadePrefab {
    std::string file_text;
    // An entry for the level's "prefabs" list. It puts everything back where it was, and restores the links that led
    // out. A link from the level to a chosen object must become "PLACING_ID.OBJECT_ID".
    std::string placing;
};

// `file` is the path at which the prefab will be saved, relative to the level's folder. `placing_id` may be empty.
// Comments and unknown keys inside the entries are kept.
MadePrefab make_prefab(const ChosenEntries& entries, Vec2 origin, const std::filesystem::path& file,
                       std::string_view placing_id);

// What one entry of a level's "prefabs" list puts in the level.
struct PlacingContents {
    // The area of its terrain, its objects and its props in the world. This is empty if the prefab cannot be read.
    Bounds bounds;
    // An object's name is the id by which the level can link to it, such as "east.door". It is empty if there is none.
    std::vector<LevelObject> objects;
    std::vector<std::string> outputs;          // The keys that the placing's "links" may have.
    std::vector<std::filesystem::path> files;  // The prefab's file and those inside it, to watch for changes.
};

// Reads as much as it can, and reports nothing.
PlacingContents read_placing_contents(std::string_view placing_json, const Tuning& tuning, AssetContext& asset_context);

// Returns the sorted paths of the prefabs in and under the folder, as a placing's "file" would write them.
std::vector<std::string> prefab_files_under(const std::filesystem::path& folder);

}  // namespace fox
