#include "app/profile.hpp"

#include <fmt/core.h>
#include <pwd.h>
#include <unistd.h>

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
    : folders_(std::move(folders)), settings_(folders_.config / "settings.json", news_) {}

void Profile::change_settings(Kept<Settings>::Edit edit) {
    settings_.change(std::move(edit));
    until_settings_kept_s_ = 0.5;
}

void Profile::use_slot(int slot) {
    slot_ = slot;
    change_settings([slot](Settings& settings) { settings.slot = slot; });
}

Kept<Save>& Profile::kept(int slot) {
    return saves_.try_emplace(slot, folders_.saves() / fmt::format("slot-{}.json", slot), news_).first->second;
}

fs::path Profile::best_runs(int slot) const {
    return folders_.ghosts() / fmt::format("slot-{}", slot);
}

void Profile::change_save(Kept<Save>::Edit edit) {
    kept(slot()).change(std::move(edit));
    kept(slot()).keep(news_);
}

void Profile::erase(int slot) {
    kept(slot).change([](Save& save) { save = {}; });
    std::error_code ignored;
    if (kept(slot).keep(news_)) fs::remove_all(best_runs(slot), ignored);
}

void Profile::advance(double seconds) {
    if (!until_settings_kept_s_) return;
    *until_settings_kept_s_ -= seconds;
    if (*until_settings_kept_s_ > 0) return;
    until_settings_kept_s_.reset();
    settings_.keep(news_);
}

void Profile::keep_all() {
    settings_.keep(news_);
    for (auto& [slot, save] : saves_) save.keep(news_);
}

}  // namespace fox
