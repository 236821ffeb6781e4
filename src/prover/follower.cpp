#include "prover/follower.hpp"

namespace fox {
namespace {

constexpr int ticks_ahead = 1500;  // Of the route: how far a short cut may reach.
constexpr int near_ticks = 200;
constexpr int longest_run_on_ticks = 150;
constexpr int good_run_ticks = 70;  // A plain run that gains this much of the route needs no rival.
constexpr double cost_of_a_press_ticks = 25;
constexpr double passing_slack_m = 0.15;
constexpr double thing_slack_m = 0.45;
constexpr double rejoining_slack_m = 1;
constexpr double anywhere = std::numeric_limits<double>::infinity();
constexpr int most_failed_rejoins = 8;
constexpr int64_t detour_ticks = 40'000;

class Follower {
public:
    Follower(const Case& proving, UnbrokenRun run, Route route, const Errand& errand)
        : case_(proving), errand_(errand), route_(std::move(route)), run_(std::move(run)) {
        for (int thread = 0; thread < case_.effort.threads; ++thread)
            trials_.push_back(std::make_unique<Simulation>(case_.level, case_.tuning));
    }

    std::optional<UnbrokenRun> run() {
        while (next_ < last() && route_[next_].is_given) run_.play_or_take_back(route_[next_++].move);
        // By the number of steps left, which a detour before them does not change.
        std::multimap<int, ThingId, std::greater<>> fetches;
        for (const ThingId id : errand_.collectibles)
            fetches.emplace(last() - step_nearest(case_.level.objects[id].centre()), id);
        while (!errand_.is_done(run_.state())) {
            if (case_.effort.must_stop() || run_.is_won()) return std::nullopt;
            const int turning = fetches.empty() ? last() : last() - fetches.begin()->first;
            if (turning < next_) {
                plan_detour(fetches.extract(fetches.begin()).mapped());
                continue;
            }
            const int limit = std::min(step_after(ticks_ahead), turning + 2);
            if (!take_plainest_move(limit) && !rejoin(step_after(near_ticks / 4))) return std::nullopt;
        }
        return std::move(run_);
    }

private:
    struct Option {
        Move move;
        int step = -1;  // Whose mark it ends on.
        double worth = std::numeric_limits<double>::lowest();
    };

    int last() const { return static_cast<int>(route_.size()) - 1; }

    // The first step that is at least this much further along than the next.
    int step_after(int ticks) const {
        int step = next_;
        while (step < last() && route_[step].mark.tick < route_[next_].mark.tick + ticks) ++step;
        return step;
    }

    // Never the last ones, which would be too late.
    int step_nearest(Vec2 point) const {
        const Guide guide(case_.grid, {point});
        const auto nearest = std::min_element(route_.begin(), route_.end(), [&](const Step& a, const Step& b) {
            return guide.distance_from(a.mark.hero) < guide.distance_from(b.mark.hero);
        });
        return std::min(static_cast<int>(nearest - route_.begin()), last() - 2);
    }

    int farthest_match(const State& state, int from, int to, double hero_slack_m, double things_slack_m) const {
        if (errand_.is_done(state))
            return to == last() && state.progress.collected.includes(route_.back().mark.fetched) ? last() : -1;
        for (int step = std::min(to, last() - 1); step >= from && !state.is_won(); --step) {
            if (route_[step].mark.is_matched_by(state, hero_slack_m, things_slack_m)) return step;
        }
        return -1;
    }

    // Plays the plan on a copy, and cuts it at the best mark that it passes unhurt.
    Option try_plan(Simulation& trial, const Move& plan, int limit, double slack_m) {
        trial.restore(run_.state());
        const State& state = trial.state();
        const int route_tick = next_ > 0 ? route_[next_ - 1].mark.tick : 0;
        Option best;
        Recording played;
        int presses = 0;
        for (Playback playback(plan); !playback.finished() && state.outcome == Outcome::playing;) {
            const Input held = playback.next();
            presses += static_cast<int>(held != state.held);
            trial.tick(held);
            played.add(held);
            if (state.hero.health < std::min(run_.state().hero.health, route_[limit].mark.health) ||
                !state.hero.alive())
                break;
            const bool may_end = played.stretches.back().ticks >= quickest_ticks || state.is_won();
            const int step = may_end ? farthest_match(state, next_, limit, slack_m, thing_slack_m) : -1;
            if (step < 0) continue;
            const double worth = route_[step].mark.tick - route_tick - 0.4 * (state.tick - run_.state().tick) -
                                 cost_of_a_press_ticks * presses;
            if (worth > best.worth) best = {played.stretches, step, worth};
        }
        ++case_.effort.nodes;
        case_.effort.ticks += state.tick - run_.state().tick;
        return best;
    }

    Option best_of(const std::vector<Move>& plans, int limit, double slack_m) {
        std::vector<Option> options(plans.size());
        std::atomic<size_t> taken = 0;
        on_every_thread(case_.effort, [&](int thread) {
            for (size_t plan = taken++; plan < plans.size(); plan = taken++)
                options[plan] = try_plan(*trials_[thread], plans[plan], limit, slack_m);
        });
        return *std::max_element(options.begin(), options.end(),
                                 [](const Option& a, const Option& b) { return a.worth < b.worth; });
    }

    std::vector<Move> plain_plans(int limit) const {
        std::vector<Move> plans;
        const double x = run_.state().hero.motion.centre.x;
        for (const int heading : {1, -1}) {
            const auto ahead = std::span(route_).subspan(next_, std::min(limit, step_after(near_ticks)) - next_ + 1);
            if (std::none_of(ahead.begin(), ahead.end(),
                             [&](const Step& step) { return (step.mark.hero.x - x) * heading > 0.3; }))
                continue;
            for (Move plan : plain_openings(heading)) {
                std::erase_if(plan, [](const Recording::Stretch& stretch) { return stretch.ticks == 0; });
                plan.push_back({longest_run_on_ticks, towards(heading)});
                plans.push_back(std::move(plan));
            }
        }
        return plans;
    }

    // The search's own next few moves: without their shots, and failing that with them.
    std::vector<Move> searched_plans(int limit) const {
        Move as_found;
        for (int step = next_; step <= std::min(step_after(near_ticks), limit); ++step)
            as_found.insert(as_found.end(), route_[step].move.begin(), route_[step].move.end());
        Move unarmed = as_found;
        for (Recording::Stretch& stretch : unarmed)
            stretch.held = stretch.held.without({Button::shoot, Button::bounce, Button::up});
        return {unarmed, as_found};
    }

    bool take_plainest_move(int limit) {
        Option best = best_of({{{2 * longest_run_on_ticks, towards(1)}}, {{2 * longest_run_on_ticks, towards(-1)}}},
                              limit, passing_slack_m);
        if (const std::vector<Move> plans = plain_plans(limit); best.worth < good_run_ticks && !plans.empty()) {
            if (Option opening = best_of(plans, limit, passing_slack_m); opening.worth > best.worth)
                best = std::move(opening);
        }
        if (best.step < 0) best = best_of(searched_plans(limit), limit, thing_slack_m);
        if (best.step < 0 || !run_.play_or_take_back(best.move)) return false;
        next_ = std::min(best.step + 1, last());
        return true;
    }

    int step_at(const State& state, int from) const {
        return farthest_match(state, from, last(), rejoining_slack_m, anywhere);
    }

    // Searches for any mark from this step on.
    Findings way_back(const State& start, int from, int64_t most_ticks) {
        std::vector<Vec2> marks;
        for (int step = from; step <= std::min(from + 3, last()); ++step) marks.push_back(route_[step].mark.hero);
        const Guide guide(case_.grid, marks);
        const auto is_back = [&](const State& state) { return step_at(state, from) >= 0; };
        return search(case_.level, case_.tuning, {start, guide, is_back, most_ticks, {}, ++searches_}, case_.effort);
    }

    // He may be a little off when the way back has been played; the next move mends that.
    bool rejoin(int from) {
        failed_rejoins_ = std::exchange(last_rejoined_from_, from) == from ? failed_rejoins_ + 1 : 0;
        if (failed_rejoins_ > most_failed_rejoins) return false;
        const Findings found = way_back(run_.state(), from, errand_.patience_ticks);
        if (!found.route) return false;
        const bool lived = std::all_of(found.route->begin(), found.route->end(),
                                       [&](const Step& step) { return run_.play_or_take_back(step.move); });
        if (const int step = step_at(run_.state(), from); lived && step >= 0) next_ = std::min(step + 1, last());
        return true;
    }

    // Puts a way there and back into the route, to be tidied like the rest of it.
    void plan_detour(ThingId id) {
        const auto has_it = [&](const State& state) { return state.progress.collected.contains(id); };
        if (has_it(run_.state())) return;
        const Guide guide(case_.grid, {case_.level.objects[id].centre()});
        const auto is_done = [&](const State& state) { return has_it(state) && state.hero.is_steady(); };
        const Findings there = search(case_.level, case_.tuning,
                                      {run_.state(), guide, is_done, detour_ticks, {}, ++searches_}, case_.effort);
        const Findings back = there.route ? way_back(there.end, next_, detour_ticks) : Findings{};
        if (!there.route || !back.route) return;

        const int rejoined = step_at(back.end, next_);
        Route onward = *back.route;
        onward.insert(onward.begin(), there.route->back());
        for (Step step : std::span(route_).subspan(rejoined + 1)) {
            step.mark.tick += back.end.tick - route_[rejoined].mark.tick;
            onward.push_back(std::move(step));
        }
        IdSet fetched = route_.back().mark.fetched;
        fetched.insert(id);
        for (Step& step : onward) step.mark.fetched = fetched;
        route_.resize(next_);
        route_.insert(route_.end(), there.route->begin(), there.route->end() - 1);
        route_.insert(route_.end(), onward.begin(), onward.end());
    }

    const Case& case_;
    const Errand& errand_;
    Route route_;
    UnbrokenRun run_;
    std::vector<std::unique_ptr<Simulation>> trials_;  // One for each thread.
    int next_ = 0;                                     // The first step whose mark he has not passed.
    int last_rejoined_from_ = -1;
    int failed_rejoins_ = 0;
    uint64_t searches_ = case_.effort.nodes;
};

}  // namespace

std::optional<UnbrokenRun> follow(const Case& proving, UnbrokenRun run, const Route& route, const Errand& errand) {
    return Follower(proving, std::move(run), route, errand).run();
}

std::optional<UnbrokenRun> carry_out(const Case& proving, const UnbrokenRun& run, const Route& route,
                                     const Errand& errand) {
    if (UnbrokenRun tried = run; tried.play_while_alive(inputs_of(route)) && errand.is_done(tried.state()))
        return tried;
    return follow(proving, run, route, errand);
}

}  // namespace fox
