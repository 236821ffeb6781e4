#pragma once

#include "prover/effort.hpp"
#include "prover/guide.hpp"
#include "prover/route.hpp"

namespace fox {

struct Quest {
    State start;
    const Guide& guide;
    std::function<bool(const State&)> is_done;  // Called from every thread.
    int64_t most_ticks = std::numeric_limits<int64_t>::max();
    Move given;  // Played first. The search may go on from any point of it.
    uint64_t seed = 0;
    bool prefers_given_end = true;
};

struct Findings {
    std::optional<Route> route;
    State end;  // Of the route.
    std::vector<Vec2> reached;
    Vec2 nearest;  // To what the guide leads to.
    IdSet collected;
};

// Keeps the states that show something new, and plays short random runs from the most promising of them.
Findings search(const Level& level, const Tuning& tuning, const Quest& quest, Effort& effort);

}  // namespace fox
