#include "app/profile/profile_backup.hpp"

#include <fmt/format.h>

#include "formats/io/file_io.hpp"
#include "formats/io/temporary_folder.hpp"

namespace fox {

namespace fs = std::filesystem;

std::optional<fs::path> export_profile(PlayerProfile& profile, Diagnostics& diagnostics) {
    profile.write_all();
    BackupFiles files{{"settings.json", to_json_text(profile.settings())}};
    for (int slot = 1; slot <= save_slots; ++slot) {
        if (profile.save_in(slot) != SaveData{})
            files[fmt::format("saves/slot-{}.json", slot)] = to_json_text(profile.save_in(slot));
    }
    const fs::path& data = profile.folders().data;
    std::error_code problem;
    for (fs::recursive_directory_iterator entry(profile.folders().ghosts(), problem), end; !problem && entry != end;
         entry.increment(problem)) {
        Diagnostics ignored;  // A ghost that cannot be read could not race either.
        const auto run = entry->path().extension() == ".inputs" ? read_text_file(entry->path(), ignored) : std::nullopt;
        if (run) files[entry->path().lexically_relative(data).generic_string()] = run->text();
    }
    fs::create_directories(data, problem);
    const fs::path file = data / fmt::format("tumblefox{}", backup_extension);
    return write_file(file, backup_text(files), diagnostics) ? std::optional(file) : std::nullopt;
}

// The files are put in a folder and read as any player's are, so a backup from an earlier version is migrated too.
std::optional<ProfileBackup> ProfileBackup::load(const fs::path& file, Diagnostics& diagnostics) {
    const auto files = load_backup(file, diagnostics);
    const auto folder = files ? TemporaryFolder::create(diagnostics) : nullptr;
    if (!files || !folder) return std::nullopt;
    ProfileBackup backup;
    for (const auto& [name, text] : *files) {
        if (constexpr std::string_view ghosts = "ghosts/"; name.starts_with(ghosts)) {
            if (name.ends_with(".inputs")) backup.ghosts[name.substr(ghosts.size())] = text;
            continue;
        }
        std::error_code ignored;
        fs::create_directories((folder->path() / name).parent_path(), ignored);
        if (!write_file(folder->path() / name, text, diagnostics)) return std::nullopt;
    }
    PlayerProfile stored({folder->path(), folder->path()});
    if (files->contains("settings.json")) backup.settings = stored.settings();
    for (int slot = 1; slot <= save_slots; ++slot) {
        if (stored.save_in(slot) != SaveData{}) backup.slots[slot] = stored.save_in(slot);
    }
    stored.write_all();  // Damage is reported when the file is written again.
    if (stored.take_messages().empty()) return backup;
    diagnostics.error(SourceLocation::start_of(file.string()),
                      "a save or the settings in this backup are damaged, or are from a later version of Tumblefox");
    return std::nullopt;
}

void ProfileBackup::restore(PlayerProfile& profile) const {
    for (const auto& [slot, save] : slots) {
        profile.replace(slot, save);
        for (const auto& [name, text] : ghosts) {
            if (name.starts_with(fmt::format("slot-{}/", slot)))
                profile.ghost_store().write(profile.folders().ghosts() / name, text);
        }
    }
    if (!settings) return;
    // These two suit the screen that the player has here.
    profile.change_settings([imported = *settings](Settings& own) {
        const Settings before = std::exchange(own, imported);
        own.full_screen = before.full_screen;
        own.graphics.quality = before.graphics.quality;
    });
    profile.use_slot(static_cast<int>(settings->slot));
}

}  // namespace fox
