#include "prover/route/route_follower.hpp"

#include "prover/route/leg_simplifier.hpp"
#include "prover/route/route_from_run.hpp"

namespace fox {
namespace {

// A leg that ends this near its mark is left as it is. One that works but is farther off is aimed better, briefly.
constexpr double exact_cost = 0.5;
constexpr int64_t aiming_ticks = 6000;

// A polished run is refused if it takes this many times as long as the original, and a second more.
constexpr double max_slowing = 1.06;
constexpr uint64_t simplifying_tries = 2;
// A polishing pass may simulate this many ticks, and this many more for each tick of the run.
constexpr int64_t base_polishing_ticks = 150'000;
constexpr int64_t polishing_ticks_per_tick = 15;

// One way of getting past a leg.
struct Remedy {
    size_t legs_back;  // The cause of a failure may lie in this many of the legs before.
    int64_t max_ticks;
    bool searches = false;  // It ignores the route's moves.
    bool allows_hurts = false;
};

// They are tried in this order, the cheapest first.
constexpr std::array remedies{Remedy{0, 30'000},         Remedy{1, 50'000},  Remedy{0, 60'000, true},
                              Remedy{2, 90'000},         Remedy{4, 150'000}, Remedy{0, 30'000, false, true},
                              Remedy{1, 300'000, true},  Remedy{8, 400'000}, Remedy{3, 800'000, true},
                              Remedy{8, 1'500'000, true}};

class RouteFollower {
public:
    RouteFollower(const ProverContext& context, const Route& route, uint64_t seed, Polish polish)
        : context_(context),
          route_(route),
          polish_(polish),
          solver_(context, seed),
          run_(context.level, context.tuning) {}

    RouteFollowingResult follow() {
        while (!run_.is_won() && next_leg_ < route_.size() && !context_.budget.must_stop()) {
            passed_.push_back({next_leg_, run_.state()});
            if (std::ranges::none_of(remedies, [&](const Remedy& remedy) { return apply(remedy); })) break;
        }
        const auto failed_leg = run_.is_won() ? std::nullopt : std::optional(std::min(next_leg_, route_.size() - 1));
        const int failed_leg_tick = run_.state().tick;
        if (failed_leg) play_as_written(*failed_leg);
        return {run_.recording(), failed_leg, failed_leg_tick, run_.hits()};
    }

private:
    // The start of a leg, or of several that were done as one.
    struct LegStart {
        size_t leg;
        GameState state;
    };

    void play_as_written(size_t leg) {
        LegPlayback player(plan_of(route_[leg]));
        while (const auto held = player.next(run_.state())) run_.play_while_alive({{1, *held}});
    }

    bool apply(const Remedy& remedy) {
        if (context_.budget.must_stop()) return false;
        const size_t from = passed_.size() - 1 - std::min(remedy.legs_back, passed_.size() - 1);
        const bool has_worked = remedy.searches ? search_from(passed_[from], remedy) : vary_from(passed_[from], remedy);
        if (has_worked) passed_.resize(from + 1);
        return has_worked;
    }

    // A continuous run cannot be restored, so it is played again from the start.
    ContinuousRun run_until(int tick) const {
        InputRecording earlier = run_.recording();
        earlier.truncate(tick);
        ContinuousRun run(context_.level, context_.tuning);
        run.play_while_alive(earlier.spans);
        context_.budget.ticks += tick;
        return run;
    }

    TestedLegPlan polished(const GameState& start, const LegGoal& goal, TestedLegPlan plan) {
        const bool is_thorough = polish_ == Polish::simplest;
        const bool has_time =
            context_.budget.ticks - first_tick_ < base_polishing_ticks + polishing_ticks_per_tick * start.tick;
        if (is_thorough) plan = simplified(solver_, start, goal, std::move(plan));
        plan = solver_.add_slack(start, goal, std::move(plan), is_thorough);
        return is_thorough || (polish_ == Polish::forgiving && has_time)
                   ? most_forgiving(solver_, start, goal, std::move(plan))
                   : plan;
    }

    bool vary_from(const LegStart& start, const Remedy& remedy) {
        const LegGoal goal = goal_of(route_, start.leg, next_leg_);
        TestedLegPlan best = solver_.try_plan(start.state, goal, plan_of(goal.leg));
        const bool works_as_written = best.works();
        best = solver_.improve(start.state, goal, best, LegSolver::harmless_cost, remedy.max_ticks);
        if (!best.arrives || (best.harms && !remedy.allows_hurts)) return false;
        best = solver_.improve(start.state, goal, best, exact_cost, aiming_ticks);
        if (polish_ == Polish::simplest || !works_as_written)
            best = solver_.shorten_waits(start.state, goal, std::move(best));
        best = polished(start.state, goal, std::move(best));

        // The plan was tried on a restored state, which can go a little differently from the real run.
        const InputRecording before = run_.recording();
        if (run_.state().tick != start.state.tick) run_ = run_until(start.state.tick);
        LegPlayback player(best.plan);
        while (const auto held = player.next(run_.state())) run_.play_while_alive({{1, *held}});
        if (goal.error(run_.state(), context_.tuning)) {
            ++next_leg_;
            return true;
        }
        run_ = ContinuousRun(context_.level, context_.tuning);
        run_.play_while_alive(before.spans);
        return false;
    }

    bool search_from(const LegStart& start, const Remedy& remedy) {
        // What the legs before the failed one achieved has to be achieved again.
        Route rest(route_.begin() + static_cast<ptrdiff_t>(next_leg_), route_.end());
        rest.front() = goal_of(route_, start.leg, next_leg_).leg;
        const auto found = solver_.search_for_route(start.state, rest, 0, remedy.max_ticks);
        if (!found) return false;
        const auto is_done = [&](const GameState& state) {
            return leg_reached(rest, 0, state, context_.tuning).has_value();
        };
        const ContinuousRun so_far = run_until(start.state.tick);
        const FollowOptions options{.is_done = is_done, .search_limit_ticks = remedy.max_ticks / 4};
        // Following the search's path tidies it, but its raw inputs will do if that fails.
        auto run = follow_path(context_, so_far, found->path, options);
        if (!run) run = replay_or_follow_path(context_, so_far, found->path, options);
        if (!run) return false;
        run_ = std::move(*run);
        next_leg_ += leg_reached(rest, 0, run_.state(), context_.tuning).value() + 1;
        return true;
    }

    const ProverContext& context_;
    const Route& route_;
    Polish polish_;
    int64_t first_tick_ = context_.budget.ticks;
    LegSolver solver_;
    ContinuousRun run_;
    std::vector<LegStart> passed_;
    size_t next_leg_ = 0;
};

bool is_no_worse(const RouteFollowingResult& followed, const Route& route, const InputSequence& run) {
    return !followed.failed_leg && followed.hurts <= joined_legs(route).hurts &&
           ticks_of(followed.recording.spans) < max_slowing * ticks_of(run) + ticks_per_second;
}

}  // namespace

RouteFollowingResult follow_route(const Level& level, const Tuning& tuning, const Route& route, SearchBudget& budget,
                                  Polish polish) {
    const NavigationGrid grid(level);
    const ProverContext context{level, tuning, grid, budget};
    return RouteFollower(context, route, 1, polish).follow();
}

InputSequence polished_run(const Level& level, const Tuning& tuning, const InputSequence& winning_run, Polish polish,
                           SearchBudget& budget) {
    const Route route = route_from_run(level, tuning, winning_run);
    // The second half is for mending legs that an earlier change has spoiled.
    const int64_t max_ticks = 2 * (base_polishing_ticks + polishing_ticks_per_tick * ticks_of(winning_run));
    SearchBudget limited;
    limited.must_stop = [&] { return limited.ticks > max_ticks || budget.must_stop(); };
    const RouteFollowingResult followed = follow_route(level, tuning, route, limited, polish);
    budget.ticks += limited.ticks;
    return is_no_worse(followed, route, winning_run) ? followed.recording.spans : winning_run;
}

Route make_route(const Level& level, const Tuning& tuning, const InputSequence& winning_run, SearchBudget& budget) {
    const NavigationGrid grid(level);
    const ProverContext context{level, tuning, grid, budget};
    Route as_played = route_from_run(level, tuning, winning_run);
    // A change of timing can make the hero miss a lift that he caught before. Another seed may avoid that.
    for (uint64_t seed = 1; seed <= simplifying_tries; ++seed) {
        const RouteFollowingResult simpler = RouteFollower(context, as_played, seed, Polish::simplest).follow();
        if (!is_no_worse(simpler, as_played, winning_run)) continue;
        Route route = route_from_run(level, tuning, simpler.recording.spans);
        if (is_no_worse(RouteFollower(context, route, 1, Polish::slack).follow(), as_played, winning_run)) return route;
    }
    return as_played;
}

}  // namespace fox
