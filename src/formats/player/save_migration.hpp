#pragma once

#include <filesystem>

#include "game/progress/save_data.hpp"

// Converts version 1 saves. They identified a level by its path, and an object with no id by a text such as "gem at
// 12.0, 3.0". Nothing here reads a level's file, so the result is the same however the levels have changed since.
namespace fox {

// `old` must be a save as it was read from a version 1 file, with every object reference read as an id.
SaveData migrated_from_version_1(const SaveData& old);

// Returns the path of the best run on one version of a level. `folder` is a save slot's folder of ghosts.
std::filesystem::path best_run_path(const std::filesystem::path& folder, std::string_view key,
                                    std::string_view fingerprint);

// Renames the ghosts in a save slot's folder that still have their version 1 names. It never replaces a file.
void migrate_best_runs(const std::filesystem::path& folder);

}  // namespace fox
