#pragma once

#include "prover/path/continuous_run.hpp"
#include "prover/search/search.hpp"

namespace fox {

// The data that all parts of the prover share while proving one level.
struct ProverContext {
    const Level& level;
    const Tuning& tuning;
    const NavigationGrid& grid;
    SearchBudget& budget;
    uint64_t seed = 0;  // Every random choice follows from this.
};

// Says when a path is finished, and what to try on the way.
struct FollowOptions {
    // This must be true at the path's last waypoint.
    std::function<bool(const GameState&)> is_done = &GameState::is_won;
    int64_t search_limit_ticks = 1'500'000;   // The limit for each search for a way back to the path.
    std::vector<EntityId> collectibles;       // These are collected on the way, where that is easy.
    std::function<void(double)> on_progress;  // This is told what share of the path is behind the hero.
};

// Continues the run along a path. From each waypoint it plays the simplest move that reaches the farthest later one.
// That tidies the run, and corrects small errors caused by the search's restored states.
std::optional<ContinuousRun> follow_path(const ProverContext& context, ContinuousRun run, const SearchPath& path,
                                         const FollowOptions& options);

// Tries the path's own inputs first, and calls follow_path() if they do not work.
std::optional<ContinuousRun> replay_or_follow_path(const ProverContext& context, const ContinuousRun& run,
                                                   const SearchPath& path, const FollowOptions& options);

}  // namespace fox
