#pragma once

#include "prover/path/path_follower.hpp"

namespace fox {

// Says what to prove about a level, besides that it can be won.
struct ProofRequest {
    bool all_collectibles = false;  // Also take every collectible, in as many runs as that needs.
    InputSequence from;             // The inputs of a run to continue from.
    std::vector<Vec2> via;          // Hints: places to visit, in order, before the goal.

    bool checkpoints = false;               // Also find a win after a death at each checkpoint.
    uint64_t seed = 0;                      // The same seed gives the same runs, with any number of threads.
    std::vector<InputSequence> other_runs;  // What these collect counts too, if they win.
};

// What the prover found.
struct ProofResult {
    std::vector<WinningRun> proofs;  // An empty list means that no win was found, not that none exists.
    // The collectibles that no proof takes or, if there is no proof, that the search never took.
    std::vector<EntityId> missed;
    std::vector<EntityId> stranding_checkpoints;  // The checkpoints from which no win was found.
    std::vector<Vec2> reached;                    // The positions that the search for a win visited.
    Vec2 nearest;                                 // Where the hero stood closest to the goal or the current hint.
    size_t hints_reached = 0;
    // The budget ran out before the first run was tidied. It wins, but it may wander, and its seed may not repeat it.
    bool is_untidy = false;
};

// Searches with the game's own rules until it has proved the request or the budget runs out.
ProofResult prove(const Level& level, const Tuning& tuning, const ProofRequest& request, SearchBudget& budget);

}  // namespace fox
