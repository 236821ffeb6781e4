#pragma once

#include "game/replay/recording.hpp"

namespace fox {

// Returns whether the run wins the level as it is now, from its start, with no death, no assists and no second
// player that the level does not need. The run's fingerprint does not matter.
inline bool wins_cleanly(const InputRecording& run, const Level& level, const Tuning& tuning) {
    if (run.spawn != RunStart{} || run.assists() != Input{}) return false;
    if (run.has_second_player() && !level.needs_two_players) return false;
    Simulation simulation(level, tuning);
    const GameState& state = simulation.state();
    for (InputPlayback playback(run.spans); !playback.finished() && !state.is_won() && state.progress.deaths == 0;)
        simulation.tick(playback.next());
    return state.is_won() && state.progress.deaths == 0;
}

}  // namespace fox
