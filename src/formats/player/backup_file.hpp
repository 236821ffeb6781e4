#pragma once

#include <filesystem>
#include <map>
#include <optional>

#include "core/diagnostics.hpp"

// Reads and writes a .foxsave file, which holds a player's saves, ghosts and settings. docs/saves.md describes it.
namespace fox {

inline constexpr std::string_view backup_extension = ".foxsave";

// The text of each file, by a path such as "saves/slot-1.json".
using BackupFiles = std::map<std::string, std::string>;

std::string backup_text(const BackupFiles& files);
// No path that it returns leads out of the folder that it is put under.
std::optional<BackupFiles> load_backup(const std::filesystem::path& file, Diagnostics& diagnostics);

}  // namespace fox
