#pragma once

#include "formats/io/source_text.hpp"
#include "formats/level/level_bundle.hpp"
#include "game/progress/save_data.hpp"
#include "game/replay/recording.hpp"

namespace fox {

// A run that can be raced as a ghost: it wins this version of the level from its start, and was never rewound.
struct GhostRun {
    std::string name;
    InputRecording recording;
    CompletionTime time;
    std::map<EntityId, int> splits;  // The tick on which the run first reached each checkpoint.
};

// Either a usable ghost or the reason why a recording cannot be one.
struct GhostCheckResult {
    std::optional<GhostRun> ghost;
    std::string why_not;  // A whole sentence to show to the player.
};

// Replays the whole recording to check that it can be a ghost.
GhostCheckResult check_ghost(const std::filesystem::path& file, const LevelBundle& bundle);
GhostCheckResult check_ghost(const SourceText& source, const LevelBundle& bundle);

// Returns the run to race in a time trial: the level's NAME.fast.inputs, or else its NAME.inputs. A stored run may have
// an old fingerprint, as long as it still wins.
GhostCheckResult stored_ghost(const std::filesystem::path& level, const LevelBundle& bundle);
// Returns whether the level has either of those files.
bool has_stored_ghost(const std::filesystem::path& level);

// Returns whether the file is a recording that may be for this level. It replays nothing, so it is quick enough for a
// whole folder.
bool is_ghost_candidate(const std::filesystem::path& file, const LevelBundle& bundle);

// Returns whether the recording begins at the level's start and was never rewound.
bool can_be_a_ghost(const InputRecording& recording);

// Replays a ghost in a simulation of its own, in step with the player's simulation.
class GhostRace {
public:
    GhostRace(GhostRun ghost_run, std::shared_ptr<const LevelBundle> bundle);

    // Call this after each of the player's ticks.
    void tick(const Simulation& player);

    const GhostRun& ghost_run() const { return ghost_run_; }
    const Simulation& simulation() const { return simulation_; }
    // For a few seconds after a checkpoint, returns how many ticks behind the ghost the player was there.
    std::optional<int> split() const { return split_shown_ticks_ > 0 ? std::optional(behind_ticks_) : std::nullopt; }

private:
    GhostRun ghost_run_;
    std::shared_ptr<const LevelBundle> bundle_;
    Simulation simulation_;
    InputPlayback playback_;
    IdSet passed_;
    int behind_ticks_ = 0;
    int split_shown_ticks_ = 0;
};

}  // namespace fox
