#include "app/profile.hpp"

#include <fmt/format.h>
#include <pwd.h>
#include <unistd.h>

#include "formats/save_migration.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;

fs::path absolute_from(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr && *value == '/' ? value : "";
}

fs::path home() {
    if (fs::path given = absolute_from("HOME"); !given.empty()) return given;
    const passwd* user = getpwuid(getuid());
    return user != nullptr ? user->pw_dir : "/";
}

fs::path folder_from(const char* variable, const char* under_home) {
    const fs::path given = absolute_from(variable);
    return (given.empty() ? home() / under_home : given) / "tumblefox";
}

}  // namespace

PlayerFolders PlayerFolders::find() {
    return {folder_from("XDG_DATA_HOME", ".local/share"), folder_from("XDG_CONFIG_HOME", ".config")};
}

std::string shown_path(const fs::path& path) {
    const fs::path within = path.lexically_relative(home());
    return within.empty() || *within.begin() == ".." ? path.string() : ("~" / within).string();
}

Profile::Profile(PlayerFolders folders)
    : folders_(std::move(folders)), settings_(folders_.config / "settings.json", queue_, news_) {}

void Profile::change_settings(Kept<Settings>::Edit edit) {
    settings_.change(std::move(edit));
    until_settings_kept_s_ = 0.5;
}

void Profile::use_slot(int slot) {
    slot_ = slot;
    change_settings([slot](Settings& settings) { settings.slot = slot; });
}

Kept<Save>& Profile::kept(int slot) {
    const auto [entry, is_new] =
        saves_.try_emplace(slot, folders_.saves() / fmt::format("slot-{}.json", slot), queue_, news_);
    if (is_new && entry->second.may_be_written()) migrate_best_runs(best_runs_folder(slot));
    return entry->second;
}

fs::path Profile::best_runs_folder(int slot) const {
    return folders_.ghosts() / fmt::format("slot-{}", slot);
}

fs::path Profile::best_run_file(std::string_view key, std::string_view fingerprint) const {
    return best_run_path(best_runs_folder(slot()), key, fingerprint);
}

void Profile::change_save(Kept<Save>::Edit edit) {
    kept(slot()).change(std::move(edit));
    kept(slot()).keep();
}

void Profile::erase(int slot) {
    kept(slot).change([](Save& save) { save = {}; });
    kept(slot).keep([previous = FileKeeper::previous_of(kept(slot).file()), ghosts = best_runs_folder(slot)] {
        std::error_code ignored;
        fs::remove(previous, ignored);
        fs::remove_all(ghosts, ignored);
    });
    best_runs_.hide_all_in(best_runs_folder(slot));
}

void Profile::advance(double seconds) {
    queue_.deliver_replies();
    if (!until_settings_kept_s_) return;
    *until_settings_kept_s_ -= seconds;
    if (*until_settings_kept_s_ > 0) return;
    until_settings_kept_s_.reset();
    settings_.keep();
}

void Profile::keep_all() {
    queue_.finish();
    settings_.keep();
    for (auto& [slot, save] : saves_) save.keep();
    best_runs_.retry();
    queue_.finish();
}

}  // namespace fox
