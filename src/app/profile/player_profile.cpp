#include "app/profile/player_profile.hpp"

#include <fmt/format.h>

#include "formats/player/save_migration.hpp"
#include "platform/os/os.hpp"

namespace fox {

namespace fs = std::filesystem;

PlayerFolders PlayerFolders::find() {
    return {os::user_data_folder() / "tumblefox", os::user_config_folder() / "tumblefox"};
}

PlayerProfile::PlayerProfile(PlayerFolders folders)
    : folders_(std::move(folders)), settings_(folders_.config / "settings.json", queue_, messages_) {}

void PlayerProfile::change_settings(FileBackedValue<Settings>::Edit edit) {
    settings_.change(std::move(edit));
    until_settings_write_s_ = 0.5;
}

void PlayerProfile::use_slot(int slot) {
    slot_ = slot;
    change_settings([slot](Settings& settings) { settings.slot = slot; });
}

FileBackedValue<SaveData>& PlayerProfile::slot_file(int slot) {
    const auto [entry, is_new] =
        saves_.try_emplace(slot, folders_.saves() / fmt::format("slot-{}.json", slot), queue_, messages_);
    if (is_new && entry->second.may_be_written()) migrate_best_runs(best_runs_folder(slot));
    return entry->second;
}

fs::path PlayerProfile::best_runs_folder(int slot) const {
    return folders_.ghosts() / fmt::format("slot-{}", slot);
}

fs::path PlayerProfile::best_run_file(std::string_view key, std::string_view fingerprint) const {
    return best_run_path(best_runs_folder(slot()), key, fingerprint);
}

void PlayerProfile::change_save(FileBackedValue<SaveData>::Edit edit) {
    slot_file(slot()).change(std::move(edit));
    slot_file(slot()).queue_write();
}

void PlayerProfile::replace(int slot, const SaveData& save) {
    slot_file(slot).change([save](SaveData& stored) { stored = save; });
    slot_file(slot).queue_write(
        [previous = BackedUpFile::previous_copy_path(slot_file(slot).file()), ghosts = best_runs_folder(slot)] {
            std::error_code ignored;
            fs::remove(previous, ignored);
            fs::remove_all(ghosts, ignored);
        });
    ghost_store_.hide_all_in(best_runs_folder(slot));
}

void PlayerProfile::advance(double seconds) {
    queue_.deliver_replies();
    if (!until_settings_write_s_) return;
    *until_settings_write_s_ -= seconds;
    if (*until_settings_write_s_ > 0) return;
    until_settings_write_s_.reset();
    settings_.queue_write();
}

void PlayerProfile::write_all() {
    queue_.finish();
    settings_.queue_write();
    for (auto& [slot, save] : saves_) save.queue_write();
    ghost_store_.retry();
    queue_.finish();
}

}  // namespace fox
