#pragma once

#include "game/replay/route.hpp"
#include "prover/path/continuous_run.hpp"
#include "prover/search/search.hpp"

namespace fox {

// What came of following a route.
struct RouteFollowingResult {
    InputRecording recording;  // It wins, or else ends with the moves of the leg that failed, as they are written.
    std::optional<size_t> failed_leg;  // It counts from 0.
    int failed_leg_tick = 0;           // When that leg began.
    int hurts = 0;
};

// How far a follower improves on a leg that works.
enum class Polish {
    slack,      // Each press is put in the middle of the times at which it works.
    forgiving,  // Plain running and jumping also replace a way that needs better timing, as far as time allows.
    simplest,   // Every move that is not needed is dropped too. This is slow.
};

// Makes a continuous run from a route, leg by leg. Each leg's moves are adapted to the level and the rules as they are
// now. It uses one thread, and always gives the same run.
RouteFollowingResult follow_route(const Level& level, const Tuning& tuning, const Route& route, SearchBudget& budget,
                                  Polish polish = Polish::slack);

// Returns the run after it has been cut into legs and followed, or unchanged if that does not quickly give as good a
// one.
InputSequence polished_run(const Level& level, const Tuning& tuning, const InputSequence& winning_run, Polish polish,
                           SearchBudget& budget);

// Makes a route from a run that wins without a death, leaving out the presses that it can do without.
Route make_route(const Level& level, const Tuning& tuning, const InputSequence& winning_run, SearchBudget& budget);

}  // namespace fox
