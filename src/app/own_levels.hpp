#pragma once

#include <filesystem>

#include "formats/level_summary.hpp"
#include "game/save.hpp"

namespace fox {

// A level in the player's own folder.
struct OwnLevel {
    std::filesystem::path file;
    std::string name_in_save;  // Its file's name as text, without the ending.
    LevelSummary summary;
    std::string key;  // In the save. No two levels get the same one.

    // Writes its name and its id in its record, which is how it is known again after either has changed.
    void label_record(Save& save) const;
};

// In the order of their files' names, each with the key of the record that is its own, or else a new key.
std::vector<OwnLevel> own_levels_in(const std::filesystem::path& folder, const Save& save);

}  // namespace fox
