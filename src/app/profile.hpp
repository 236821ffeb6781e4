#pragma once

#include "app/best_runs.hpp"
#include "app/kept.hpp"

namespace fox {

struct PlayerFolders {
    std::filesystem::path data;
    std::filesystem::path config;

    // By the XDG rules. Neither is made until something is written there.
    static PlayerFolders find();

    std::filesystem::path saves() const { return data / "saves"; }
    std::filesystem::path own_levels() const { return data / "levels"; }
    std::filesystem::path drafts() const { return data / "drafts"; }
    std::filesystem::path ghosts() const { return data / "ghosts"; }
};

// As a person would write it: with ~ for the home folder.
std::string shown_path(const std::filesystem::path& path);

// The player's settings, saves and ghosts. A change shows at once, and is written in the background.
class Profile {
public:
    explicit Profile(PlayerFolders folders);

    const PlayerFolders& folders() const { return folders_; }
    const Settings& settings() const { return settings_.value(); }
    // They are written once they have stopped changing.
    void change_settings(Kept<Settings>::Edit edit);

    // Slots count from 1. Each is read when it is first wanted.
    int slot() const { return slot_; }
    void use_slot(int slot);
    // No, if its file is from a later version or cannot be read.
    bool can_save_in(int slot) { return kept(slot).may_be_written(); }
    bool is_all_saved() { return can_save_in(slot()) && kept(slot()).is_all_written(); }
    const Save& save_in(int slot) { return kept(slot).value(); }
    const Save& save() { return save_in(slot()); }
    void change_save(Kept<Save>::Edit edit);
    void erase(int slot);

    BestRuns& best_runs() { return best_runs_; }
    std::filesystem::path best_run_file(std::string_view key, std::string_view fingerprint) const;

    // Takes in the results of the writes that have ended. A reference to a save does not outlast it.
    void advance(double seconds);
    // Waits for the writes that have been queued.
    void finish_writing() { queue_.finish(); }
    // For quitting: tries once more all that is still unwritten, and waits for it.
    void keep_all();

    void tell(std::string sentence) { news_.push_back(std::move(sentence)); }
    News take_news() { return std::exchange(news_, {}); }

private:
    Kept<Save>& kept(int slot);
    std::filesystem::path best_runs_folder(int slot) const;

    PlayerFolders folders_;
    News news_;
    WorkQueue queue_;
    BestRuns best_runs_{queue_, news_};
    Kept<Settings> settings_;
    int slot_ = static_cast<int>(settings().slot);  // Another running copy may change the setting, but not this.
    std::map<int, Kept<Save>> saves_;
    std::optional<double> until_settings_kept_s_;
};

}  // namespace fox
