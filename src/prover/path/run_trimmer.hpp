#pragma once

#include "prover/path/continuous_run.hpp"
#include "prover/search/search.hpp"

namespace fox {

// Says what a trimmed run must still do, and how much work the trimming may take.
struct TrimOptions {
    std::function<bool(const GameState&)> is_done = &GameState::is_won;  // Every thread calls this.
    int kept_ticks = 0;           // The inputs before this tick are left as they are.
    bool keeps_collected = true;  // The run must collect all that it did before.
    int64_t max_ticks = 1'000'000;
    std::function<void(double)> on_progress;  // This is told what share of the work is done.
};

// Removes the presses, waits and detours that the run does not need. The run must end where `is_done` first holds. So
// does the result, and it takes no more hits.
ContinuousRun trim_run(ContinuousRun run, const Level& level, const Tuning& tuning, const TrimOptions& options,
                       SearchBudget& budget);

// Trims a winning run. The result still wins, takes no more hits, and collects as much.
WinningRun trim_run(WinningRun proof, const Level& level, const Tuning& tuning, SearchBudget& budget);

}  // namespace fox
