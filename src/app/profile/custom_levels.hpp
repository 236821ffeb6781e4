#pragma once

#include <filesystem>

#include "app/profile/level_folder.hpp"
#include "app/profile/player_profile.hpp"
#include "formats/level/level_summary.hpp"
#include "game/progress/save_data.hpp"

namespace fox {

// A level in the player's folder of custom levels.
struct CustomLevel {
    std::filesystem::path file;
    std::string name_in_save;  // The file's path in that folder as UTF-8 text, without the extension.
    LevelSummary summary;
    std::string save_key;  // The key of the level's record. No two levels get the same one.

    // Writes the level's file name and id into its record, so that the record can be found after either one changes.
    void label_record(PlayerProfile& profile) const;
};

// Returns the levels among what was found in the folder. Each has the key of its existing record, or else a new key.
std::vector<CustomLevel> custom_levels_in(const std::filesystem::path& folder, const std::vector<FoundFile>& found,
                                          const SaveData& save);

}  // namespace fox
