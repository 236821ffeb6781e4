#pragma once

#include <filesystem>

#include "formats/level/level_summary.hpp"
#include "game/progress/save_data.hpp"

namespace fox {

// A level in the player's folder of custom levels.
struct CustomLevel {
    std::filesystem::path file;
    std::string name_in_save;  // The file's name as UTF-8 text, without the extension.
    LevelSummary summary;
    std::string save_key;  // The key of the level's record. No two levels get the same one.

    // Writes the level's file name and id into its record, so that the record can be found after either one changes.
    void label_record(SaveData& save) const;
};

// Returns the folder's levels in order of file name. Each has the key of its existing record, or else a new key.
std::vector<CustomLevel> custom_levels_in(const std::filesystem::path& folder, const SaveData& save);

}  // namespace fox
