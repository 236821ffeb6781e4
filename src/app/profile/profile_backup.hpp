#pragma once

#include "app/profile/player_profile.hpp"
#include "formats/player/backup_file.hpp"

namespace fox {

// Writes every save, ghost and setting into one file in the player's folder. Returns that file, or nothing after an
// error.
std::optional<std::filesystem::path> export_profile(PlayerProfile& profile, Diagnostics& diagnostics);

// What a backup holds. Its empty slots are left out.
struct ProfileBackup {
    std::optional<Settings> settings;
    std::map<int, SaveData> slots;
    BackupFiles ghosts;  // Their paths begin with the slot's folder.

    // Refuses a backup that has any damage, so that it can never replace a good save with part of one.
    static std::optional<ProfileBackup> load(const std::filesystem::path& file, Diagnostics& diagnostics);
    // Replaces the settings, and the slots that the backup has.
    void restore(PlayerProfile& profile) const;
};

}  // namespace fox
