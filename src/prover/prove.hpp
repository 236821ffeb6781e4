#pragma once

#include "prover/follower.hpp"

namespace fox {

struct Challenge {
    bool all = false;       // Every collectible too, in as many runs as it takes.
    Move from;              // A run to go on from.
    std::vector<Vec2> via;  // Places to head for, in order, before the goal.

    bool checkpoints = false;  // A win after a death at each of them, too.
};

struct Verdict {
    std::vector<Proof> proofs;       // None means "not found", which is not "impossible".
    std::vector<ThingId> missed;     // The collectibles that no proof takes, or without one, that no try did.
    std::vector<ThingId> stranding;  // The checkpoints from which no win was found.
    std::vector<Vec2> reached;
    Vec2 nearest;
    size_t hints_reached = 0;
};

// Searches with the game's own rules until it has what was asked for, or the effort must stop.
Verdict prove(const Level& level, const Tuning& tuning, const Challenge& challenge, Effort& effort);

}  // namespace fox
