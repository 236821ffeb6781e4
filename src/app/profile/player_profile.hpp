#pragma once

#include "app/profile/file_backed_value.hpp"
#include "app/profile/ghost_store.hpp"
#include "formats/io/file_io.hpp"

namespace fox {

// The folders that hold the player's files.
struct PlayerFolders {
    std::filesystem::path data;
    std::filesystem::path config;

    // Finds the folders where this system keeps them. Neither is created until something is written there.
    static PlayerFolders find();

    std::filesystem::path saves() const { return data / "saves"; }
    std::filesystem::path custom_levels() const { return data / "levels"; }
    std::filesystem::path drafts() const { return data / "drafts"; }
    std::filesystem::path ghosts() const { return data / "ghosts"; }
};

// The player's settings, saves and ghosts. A change shows at once, and is written in the background.
class PlayerProfile {
public:
    explicit PlayerProfile(PlayerFolders folders);

    const PlayerFolders& folders() const { return folders_; }
    const Settings& settings() const { return settings_.value(); }
    // Changes the settings at once. They are written when they have stopped changing.
    void change_settings(FileBackedValue<Settings>::Edit edit);

    // Slots count from 1. Each is read when it is first needed.
    int slot() const { return slot_; }
    void use_slot(int slot);
    // Returns false if the slot's file is from a later version or cannot be read.
    bool can_save_in(int slot) { return slot_file(slot).may_be_written(); }
    bool is_all_saved() { return can_save_in(slot()) && slot_file(slot()).is_all_written(); }
    const SaveData& save_in(int slot) { return slot_file(slot).value(); }
    const SaveData& save() { return save_in(slot()); }
    void change_save(FileBackedValue<SaveData>::Edit edit);
    // Puts another save in the slot, and removes its ghosts.
    void replace(int slot, const SaveData& save);

    GhostStore& ghost_store() { return ghost_store_; }
    std::filesystem::path best_run_file(std::string_view key, std::string_view fingerprint) const;

    // Collects the results of finished writes, and writes settings that are due. It invalidates references into a save.
    void advance(double seconds);
    // Waits for the writes that have been queued.
    void finish_writing() { queue_.finish(); }
    // Tries once more to write everything that is unwritten, and waits for it. Call this before quitting.
    void write_all();

    // Queues a message for the player. ScreenManager takes the messages and shows them.
    void add_message(std::string sentence) { messages_.push_back(std::move(sentence)); }
    PlayerMessages take_messages() { return std::exchange(messages_, {}); }

private:
    FileBackedValue<SaveData>& slot_file(int slot);
    std::filesystem::path best_runs_folder(int slot) const;

    PlayerFolders folders_;
    PlayerMessages messages_;
    WorkQueue queue_;
    GhostStore ghost_store_{queue_, messages_};
    FileBackedValue<Settings> settings_;
    // Another running copy may change the setting, but that must not change the slot in use here.
    int slot_ = static_cast<int>(settings().slot);
    std::map<int, FileBackedValue<SaveData>> saves_;
    std::optional<double> until_settings_write_s_;
};

}  // namespace fox
