#pragma once

#include "prover/search.hpp"

namespace fox {

// A run that has won, unbroken and with no death.
struct Proof {
    Recording recording;
    IdSet collected;
};

struct Errands {
    std::vector<ThingId> collectibles;  // To fetch on the way, where that can be done.
    int64_t ticks_each = 0;
    int steps_early = 0;             // The nearest point of the route may be past the turning.
    bool route_is_unbroken = false;  // Its own inputs can then be played up to the first turning.
};

// Plays a winning route for real. From each mark it takes the plainest move that gets to the farthest later one,
// which tidies the run, and makes up for whatever the search's restored states got slightly wrong.
std::optional<Proof> follow(const Level& level, const Tuning& tuning, const AirGrid& grid, const Beginning& beginning,
                            const Route& route, const Errands& errands, Effort& effort);

}  // namespace fox
