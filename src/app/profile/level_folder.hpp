#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "core/diagnostics.hpp"

// Finds the levels and the packs in the player's folder of levels, and adds packs to it.
namespace fox {

// A level or a pack that was found. It is unequal to its earlier self once its file has changed.
struct FoundFile {
    std::filesystem::path path;
    bool is_a_pack = false;
    std::string stamp;

    friend bool operator==(const FoundFile&, const FoundFile&) = default;
};

// Returns a text that changes when the file does.
std::string stamp_of_file(const std::filesystem::path& file);

// Looks in plain subfolders too, but not inside packs. Within each folder, the result is in order of name.
std::vector<FoundFile> scan_level_folder(const std::filesystem::path& folder);

// Copies a pack's archive into the folder, unless the same bytes are already there. It replaces no file. Returns the
// path that the pack is listed under, or nothing after an error.
std::optional<std::filesystem::path> add_pack_to_folder(const std::filesystem::path& archive,
                                                        const std::filesystem::path& folder, Diagnostics& diagnostics);

}  // namespace fox
