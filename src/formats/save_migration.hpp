#pragma once

#include <filesystem>

#include "game/save.hpp"

// Version 1 of the saves knew a level by its path, and an object with no id by a text such as "gem at 12.0, 3.0".
// Nothing here looks at a level's file, so it gives the same result however the levels have changed since.
namespace fox {

// The key of the level that had this path under levels/, without the ending. Any other path is its own key.
std::string key_for_path(std::string_view path);

// Takes a save as it was read from a version 1 file, with every reference read as an id.
Save migrated_from_version_1(const Save& old);

// Where a slot's folder of ghosts keeps the best run on one version of a level.
std::filesystem::path best_run_path(const std::filesystem::path& folder, std::string_view key,
                                    std::string_view fingerprint);

// Renames the ghosts in a slot's folder that still have the names that version 1 gave them. It replaces no file.
void migrate_best_runs(const std::filesystem::path& folder);

}  // namespace fox
