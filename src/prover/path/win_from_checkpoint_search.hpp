#pragma once

#include <map>
#include <span>

#include "prover/path/path_follower.hpp"

namespace fox {

// Finds a win from a checkpoint in legs. Each leg follows a winning path to the next checkpoint and then presses
// reset. A reset rebuilds the world the same way each time, so a leg that was found once works for every later run.
class WinFromCheckpointSearch {
public:
    // Tries the winning run's own moves from one of its ticks on.
    using Resumer = std::function<std::optional<ContinuousRun>(const ContinuousRun&, int tick, const FollowOptions&)>;

    WinFromCheckpointSearch(const ProverContext& context, SearchPath path, Resumer resume)
        : context_(context), path_(std::move(path)), resume_(std::move(resume)) {}

    // Returns the progress that the hero has after dying at this checkpoint. Only the switches that the path had
    // latched when it passed there are on.
    AttemptProgress progress_at(EntityId checkpoint) const;

    // Continues the run to a win, if it can. The run must have just begun, or just returned to its checkpoint.
    std::optional<ContinuousRun> finish(ContinuousRun run, int64_t limit_ticks);

private:
    size_t step_at(const AttemptProgress& progress) const;
    std::optional<ContinuousRun> rejoin_at_barrel(const ContinuousRun& run, std::span<const PathStep> leg,
                                                  const FollowOptions& options) const;
    std::optional<ContinuousRun> run_leg(const ContinuousRun& run, size_t from, size_t to, int64_t limit_ticks);

    ProverContext context_;
    SearchPath path_;
    Resumer resume_;
    // Both maps are keyed by the step at which a leg starts. This one holds the legs found so far.
    std::map<size_t, std::vector<InputSequence>> legs_;
    std::map<size_t, int64_t> failed_limit_ticks_;  // The tick limit of the last search that failed.
};

}  // namespace fox
