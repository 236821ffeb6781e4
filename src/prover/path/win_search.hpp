#pragma once

#include "prover/path/path_follower.hpp"

namespace fox {

// What the search for a first win found.
struct WinSearchResult {
    std::optional<ContinuousRun> run;
    int given_ticks = 0;  // How much of the given inputs the run begins with.
    std::vector<Vec2> reached;
    Vec2 nearest;  // Where the hero stood closest to the goal or the current hint.
    size_t hints_reached = 0;
    IdSet collected;  // Everything that was collected in any state that the search tried.
};

// Searches for a winning run until the budget runs out. It continues from the `given` inputs, and heads for each of the
// `hints` first. The level must have a goal.
WinSearchResult search_for_win(const ProverContext& context, const InputSequence& given,
                               const std::vector<Vec2>& hints);

}  // namespace fox
