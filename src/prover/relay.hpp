#pragma once

#include <map>

#include "prover/follower.hpp"

namespace fox {

// Wins from a checkpoint in legs: along a winning run's trail to the next checkpoint, back to that with R, and so on.
// R rebuilds the world the same way each time, so a leg that was found once serves every later run.
class Relay {
public:
    Relay(const Case& proving, Route trail) : case_(proving), trail_(std::move(trail)) {}

    // What he has after a death there: no more turned on than the trail had as it passed by.
    Progress progress_at(ThingId checkpoint) const;

    // The run must have just begun, or just come back to its checkpoint.
    std::optional<UnbrokenRun> finish(UnbrokenRun run, int64_t patience_ticks);

private:
    size_t step_at(const Progress& progress) const;
    std::optional<UnbrokenRun> run_leg(const UnbrokenRun& run, size_t from, size_t to, int64_t patience_ticks);

    Case case_;
    Route trail_;
    std::map<size_t, std::vector<Move>> legs_;  // These two are by the step that a leg sets off from.
    std::map<size_t, int64_t> vain_ticks_;      // The patience with which it was last not found.
};

}  // namespace fox
