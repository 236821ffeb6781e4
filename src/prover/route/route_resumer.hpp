#pragma once

#include "game/replay/route.hpp"
#include "prover/path/path_follower.hpp"

namespace fox {

// Takes up the moves of a winning run part of the way through, as a player does after a death. A move ends at a place
// and not at a time, so it often works though the hero comes to it later or slower.
class RouteResumer {
public:
    RouteResumer(const ProverContext& context, const InputSequence& winning_run);

    // Continues `run` with the moves that the winning run made from `tick` on, until the options say that it is done.
    std::optional<ContinuousRun> resume(const ContinuousRun& run, int tick, const FollowOptions& options) const;

private:
    std::optional<ContinuousRun> play_from(size_t leg, ContinuousRun run, const FollowOptions& options) const;

    ProverContext context_;
    std::vector<GameState> leg_starts_;
    Route route_;
};

}  // namespace fox
