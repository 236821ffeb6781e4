#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "core/diagnostics.hpp"
#include "core/name_map.hpp"
#include "editor/document/level_document.hpp"

// Copies the files that belong to a level: its pictures, its tune and its prefabs. No function here replaces a file.
namespace fox {

// The result of copying a level's own files to another folder.
struct CopiedFiles {
    NameMap<std::string> new_names;  // Maps old names to new ones, for the files that had to be renamed.
    std::vector<std::filesystem::path> files_made;

    void remove_files() const;
    // Makes the level use the new names, now and after any undo.
    void rename_in(LevelDocument& level) const;
};

// Copies the files that the level names, or would name after an undo. After an error it returns nothing and leaves no
// copy.
std::optional<CopiedFiles> copy_own_files(const LevelDocument& level, const std::filesystem::path& from,
                                          const std::filesystem::path& to, Diagnostics& diagnostics);

// Copies the file into the folder, unless it is under it already, and returns its path from there.
std::optional<std::string> bring_into_folder(const std::filesystem::path& file, const std::filesystem::path& folder,
                                             Diagnostics& diagnostics);

// Each returns the reason, as a sentence, if a level cannot use the file.
std::optional<std::string> why_not_a_picture(const std::filesystem::path& file);
std::optional<std::string> why_not_a_tune(const std::filesystem::path& file);

}  // namespace fox
