#pragma once

#include "prover/moves.hpp"

namespace fox {

// What matters about a moment of a run, so that another run can tell that it has got as far.
struct Mark {
    int tick = 0;
    Vec2 hero;
    bool is_steady = false;
    int health = 0;
    IdSet latched;
    std::vector<std::pair<ThingId, Vec2>> moved;  // The pushable things near him that have left their places.
    IdSet fetched;                                // The collectibles that a detour was made for.
    double rush_mps = 0;  // His speed to the right, if it is more than a run gives: he may need it for a leap.

    ThingId checkpoint = no_thing;

    static Mark of(const Level& level, const State& state);
    bool is_matched_by(const State& state, double hero_slack_m, double thing_slack_m) const;
};

struct Step {
    Move move;
    Mark mark;              // Where the move led.
    bool is_given = false;  // Part of a run that the search went on from.
};

// A way through, found on restored copies of the state. Its inputs may not work in one unbroken run.
using Route = std::vector<Step>;

Move inputs_of(const Route& route);

}  // namespace fox
