#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "core/diagnostics.hpp"
#include "core/name_map.hpp"
#include "editor/document/level_document.hpp"

namespace fox {

// The result of copying a level's custom pictures to another folder.
struct CopiedPictures {
    NameMap<std::string> new_names;  // Maps old names to new ones, for the pictures that had to be renamed.
    std::vector<std::filesystem::path> files_made;

    void remove_files() const;
};

// Copies the pictures that the level names, or would name after an undo, and replaces no file. After an error it
// returns nothing and leaves no copy.
std::optional<CopiedPictures> copy_custom_pictures(const LevelDocument& level, const std::filesystem::path& from,
                                                   const std::filesystem::path& to, Diagnostics& diagnostics);

}  // namespace fox
