#pragma once

#include "game/replay/recording.hpp"

namespace fox {

// Returns whether the run wins the level as it is now, from its start, with no death and no assists. The run's
// fingerprint does not matter.
inline bool wins_cleanly(const InputRecording& run, const Level& level, const Tuning& tuning) {
    if (run.spawn != RunStart{} || run.assists() != Input{}) return false;
    Simulation simulation(level, tuning);
    for (InputPlayback playback(run.spans); !playback.finished() && simulation.state().hero_is_in_play();)
        simulation.tick(playback.next());
    return simulation.state().is_won();
}

}  // namespace fox
