#pragma once

#include "app/play/ghost_race.hpp"
#include "app/play/level_run.hpp"
#include "app/profile/playable_pack.hpp"
#include "app/profile/player_profile.hpp"

namespace fox {

// Saves the player's progress in one level: the checkpoint, the golden leaves, the best time and its recording.
class ProgressRecorder {
public:
    // With an empty key, it saves nothing and only tracks the time. `pack` is null for a level that is in none.
    ProgressRecorder(PlayerProfile& profile, const PlayablePack* pack, std::string key)
        : profile_(profile), pack_(pack), key_(std::move(key)) {}

    // Returns the spawn at the saved checkpoint, or at the level's start if there is none.
    RunStart resume(const LevelBundle& bundle);
    // Begins a new run from the level's start. The saved checkpoint stays until the player reaches another.
    void start_again();

    // Call this after each frame's ticks. It writes only when the player has made progress.
    void update(const LevelRun& run);
    void leave(const LevelRun& run);
    void skip();

    CompletionTime time(const LevelRun& run) const;
    // After a win, returns the level's record as it was just before it.
    const LevelAchievements& record_before() const { return record_before_; }

    // Returns the player's best run on this version of the level. A run that no longer wins is set aside.
    std::optional<GhostRun> best_ghost(const LevelRun& run);
    // Returns an empty path if the player has no such run.
    std::filesystem::path best_run_file(const LevelRun& run) const;
    // Returns whether the player has a run on another version of the level, and none on this one.
    bool has_only_an_earlier_run(const LevelRun& run) const;

private:
    void change_record(std::function<void(LevelAchievements&)> edit);
    void save_checkpoint(const LevelRun& run);
    void save_win(const LevelRun& run);
    void save_ghost(const LevelRun& run);

    PlayerProfile& profile_;
    const PlayablePack* pack_;
    std::string key_;
    std::string fingerprint_;
    CompletionTime time_so_far_;
    bool was_edited_ = false;
    CompletionTime earlier_time_;  // The time spent before the run was resumed or the level was edited.
    LevelAchievements record_before_;
    AttemptProgress saved_progress_;
    int saved_leaves_ = 0;
    bool has_saved_win_ = false;
};

}  // namespace fox
