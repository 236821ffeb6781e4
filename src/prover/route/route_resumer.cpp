#include "prover/route/route_resumer.hpp"

#include "prover/route/leg_solver.hpp"
#include "prover/route/route_from_run.hpp"

namespace fox {

RouteResumer::RouteResumer(const ProverContext& context, const InputSequence& winning_run)
    : context_(context), route_(route_from_run(context.level, context.tuning, winning_run, &leg_starts_)) {}

std::optional<ContinuousRun> RouteResumer::play_from(size_t leg, ContinuousRun run,
                                                     const FollowOptions& options) const {
    LegSolver solver(context_, hash_of(context_.seed, leg, options.search_limit_ticks));
    // A hero who is slower than the run was may not end a leg as it did, and yet get to the end of the next.
    constexpr size_t most_legs_joined = 3;
    for (size_t last = leg; last < std::min(route_.size(), leg + most_legs_joined); ++last) {
        const LegGoal goal = goal_of(route_, leg, last);
        const TestedLegPlan best =
            solver.improve(run.state(), goal, solver.try_plan(run.state(), goal, plan_of(goal.leg)),
                           LegSolver::harmless_cost, options.search_limit_ticks / 4);
        if (!best.arrives) continue;
        LegPlayback player(best.plan);
        while (const auto held = player.next(run.state())) {
            if (run.play_until({{1, *held}}, options.is_done)) return run;
        }
        if (!run.state().hero.alive()) break;
        leg = last + 1;
    }
    return std::nullopt;
}

std::optional<ContinuousRun> RouteResumer::resume(const ContinuousRun& run, int tick,
                                                  const FollowOptions& options) const {
    const size_t next = std::ranges::upper_bound(leg_starts_, tick, {}, &GameState::tick) - leg_starts_.begin();
    auto resumed = play_from(std::max<size_t>(next, 1) - 1, run, options);
    return resumed ? std::move(resumed) : play_from(next, run, options);
}

}  // namespace fox
