#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "core/by_name.hpp"
#include "core/diagnostics.hpp"
#include "editor/manuscript.hpp"

namespace fox {

// What it took to bring a level's own pictures to another folder.
struct CopiedPictures {
    ByName<std::string> new_names;  // For those whose name a different file has there.
    std::vector<std::filesystem::path> files_made;

    void remove_files() const;
};

// Copies the pictures that the level names, or would name after an undo, and replaces no file. After an error it
// returns nothing and leaves no copy.
std::optional<CopiedPictures> copy_own_pictures(const Manuscript& level, const std::filesystem::path& from,
                                                const std::filesystem::path& to, Diagnostics& diagnostics);

}  // namespace fox
