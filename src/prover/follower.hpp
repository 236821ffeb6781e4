#pragma once

#include "prover/search.hpp"
#include "prover/unbroken_run.hpp"

namespace fox {

// What every part of one proof works with.
struct Case {
    const Level& level;
    const Tuning& tuning;
    const AirGrid& grid;
    Effort& effort;
};

struct Errand {
    std::function<bool(const State&)> is_done = &State::is_won;  // As it is at the route's last mark.
    int64_t patience_ticks = 1'500'000;                          // Of each search for the way.
    std::vector<ThingId> collectibles;                           // To fetch in passing, where that is easy.
};

// Plays a route for real, going on from the run. From each mark it takes the plainest move that gets to the farthest
// later one, which tidies the run, and makes up for whatever the search's restored states got slightly wrong.
std::optional<UnbrokenRun> follow(const Case& proving, UnbrokenRun run, const Route& route, const Errand& errand);

// The same, but the route's own inputs are used if they will do.
std::optional<UnbrokenRun> carry_out(const Case& proving, const UnbrokenRun& run, const Route& route,
                                     const Errand& errand);

}  // namespace fox
