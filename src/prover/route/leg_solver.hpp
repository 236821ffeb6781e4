#pragma once

#include "core/math/random.hpp"
#include "prover/path/path_follower.hpp"
#include "prover/route/leg_playback.hpp"

namespace fox {

// A leg to be done. The last leg of a route is done only by a win.
struct LegGoal {
    RouteLeg leg;
    bool must_win = false;

    std::optional<double> error(const GameState& state, const Tuning& tuning) const;
};

// Returns the legs from `first` to `last` as one goal.
LegGoal goal_of(const Route& route, size_t first, size_t last);

// A plan, and what came of trying it on a copy of the game.
struct TestedLegPlan {
    LegPlan plan;
    bool arrives = false;
    bool harms = false;  // It kills the hero, or costs more hearts than the leg allows.
    double cost = 0;     // Lower is better. Every plan that arrives costs less than any that does not.

    std::vector<double> take_offs;  // The hero's x at each press of the jump button.

    bool works() const { return arrives && !harms; }
};

// A way back to a route that the general search found.
struct PathBackToRoute {
    SearchPath path;
    size_t leg;  // It ends where this leg does.
};

// Adapts the moves of legs to the game as it is now. It counts its work in the context's budget.
class LegSolver {
public:
    LegSolver(const ProverContext& context, uint64_t seed);

    TestedLegPlan try_plan(const GameState& start, const LegGoal& goal, LegPlan plan);

    // Varies the plan, keeping each change that helps, until its cost is below `good_cost` or the ticks are spent.
    TestedLegPlan improve(const GameState& start, const LegGoal& goal, const TestedLegPlan& first, double good_cost,
                          int64_t max_ticks);

    // Moves each press to the middle of the times at which it works. `for_every_move` adds releases and steering.
    TestedLegPlan add_slack(const GameState& start, const LegGoal& goal, TestedLegPlan best,
                            bool for_every_move = false);

    // Cuts each long wait to the shortest that works, because a random one may let a lift go round twice.
    TestedLegPlan shorten_waits(const GameState& start, const LegGoal& goal, TestedLegPlan best);

    // Searches, with no regard to the route's moves, for a way to the end of this leg or of one soon after it.
    std::optional<PathBackToRoute> search_for_route(const GameState& start, const Route& route, size_t leg,
                                                    int64_t max_ticks);

    bool must_stop() const { return context_.budget.must_stop(); }

    // A plan that costs less than this arrives without harm.
    static constexpr double harmless_cost = 10;

private:
    int slack_ticks(const GameState& start, const LegGoal& goal, const TestedLegPlan& best, size_t move, int direction);

    const ProverContext& context_;
    Simulation trial_;
    Random random_;
};

// Returns the first leg from `first` on, and not long after it, at whose end the state is. All that the legs between
// turn on must be on, and all that they move must be in place.
std::optional<size_t> leg_reached(const Route& route, size_t first, const GameState& state, const Tuning& tuning);

}  // namespace fox
