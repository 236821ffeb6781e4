#include "prover/follower.hpp"

#include "prover/unbroken_run.hpp"

namespace fox {
namespace {

constexpr int marks_ahead = 40;
constexpr int longest_run_on_ticks = 150;
constexpr int good_run_ticks = 70;  // A plain run that gains this much of the route needs no rival.
constexpr double cost_of_a_press_ticks = 25;
constexpr double passing_slack_m = 0.15;
constexpr double thing_slack_m = 0.45;
constexpr double rejoining_slack_m = 1;
constexpr double anywhere = std::numeric_limits<double>::infinity();
constexpr int64_t most_rejoining_ticks = 1'500'000;

class Follower {
public:
    Follower(const Level& level, const Tuning& tuning, const AirGrid& grid, const Route& route, Effort& effort)
        : level_(level), tuning_(tuning), grid_(grid), route_(route), effort_(effort), run_(level, tuning) {
        for (int thread = 0; thread < effort.threads; ++thread)
            trials_.push_back(std::make_unique<Simulation>(level, tuning));
    }

    std::optional<Proof> run(const Errands& errands) {
        while (next_ < last() && route_[next_].is_given) run_.play(route_[next_++].move);
        std::multimap<int, ThingId> fetches;
        for (const ThingId id : errands.collectibles) fetches.emplace(step_nearest(level_.objects[id].centre()), id);

        while (!run_.is_won()) {
            if (effort_.must_stop()) return std::nullopt;
            if (!fetches.empty() && fetches.begin()->first < next_) {
                fetch(fetches.extract(fetches.begin()).mapped(), errands.ticks_each);
                continue;
            }
            const int limit =
                std::min({next_ + marks_ahead, last(), fetches.empty() ? last() : fetches.begin()->first + 2});
            if (!take_plainest_move(limit) && !rejoin(std::min(next_ + 2, last()), most_rejoining_ticks))
                return std::nullopt;
        }
        return Proof{run_.recording(), run_.state().progress.collected};
    }

private:
    struct Option {
        Move move;
        int step = -1;  // Whose mark it ends on.
        double worth = std::numeric_limits<double>::lowest();
    };

    int last() const { return static_cast<int>(route_.size()) - 1; }

    // Never the last ones, which would be too late.
    int step_nearest(Vec2 point) const {
        const auto nearest = std::min_element(route_.begin(), route_.end(), [&](const Step& a, const Step& b) {
            return distance(a.mark.hero, point) < distance(b.mark.hero, point);
        });
        return std::min(static_cast<int>(nearest - route_.begin()), last() - 2);
    }

    int farthest_match(const State& state, int from, int to, double hero_slack_m, double things_slack_m) const {
        if (state.outcome == Outcome::won) return to == last() ? last() : -1;
        for (int step = std::min(to, last() - 1); step >= from; --step) {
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
            const bool may_end = played.stretches.back().ticks >= quickest_ticks || state.outcome == Outcome::won;
            const int step = may_end ? farthest_match(state, next_, limit, slack_m, thing_slack_m) : -1;
            if (step < 0) continue;
            const double worth = route_[step].mark.tick - route_tick - 0.4 * (state.tick - run_.state().tick) -
                                 cost_of_a_press_ticks * presses;
            if (worth > best.worth) best = {played.stretches, step, worth};
        }
        effort_.ticks += state.tick - run_.state().tick;
        return best;
    }

    Option best_of(const std::vector<Move>& plans, int limit, double slack_m) {
        std::vector<Option> options(plans.size());
        std::atomic<size_t> taken = 0;
        on_every_thread(effort_, [&](int thread) {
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
            const auto ahead = std::span(route_).subspan(next_, std::min(limit - next_ + 1, 5));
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
        for (int step = next_; step <= std::min(next_ + 2, limit); ++step)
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
        if (best.step < 0 || !run_.play(best.move)) return false;
        next_ = std::min(best.step + 1, last());
        return true;
    }

    bool play_route(const Route& route) {
        return std::all_of(route.begin(), route.end(), [&](const Step& step) { return run_.play(step.move); });
    }

    // Searches for any mark from this step on. He may be a little off when it is played; the next move mends that.
    bool rejoin(int from, int64_t most_ticks) {
        std::vector<Vec2> marks;
        for (int step = from; step <= std::min(from + 3, last()); ++step) marks.push_back(route_[step].mark.hero);
        const Guide guide(grid_, marks);
        const auto step_at = [&](const State& state) {
            return farthest_match(state, from, last(), rejoining_slack_m, anywhere);
        };
        const Quest quest{run_.state(), guide, [&](const State& state) { return step_at(state) >= 0; },
                          most_ticks,   {},    ++searches_};
        const Findings found = search(level_, tuning_, quest, effort_);
        if (!found.route) return false;
        if (play_route(*found.route) && step_at(run_.state()) >= 0) next_ = std::min(step_at(run_.state()) + 1, last());
        return true;
    }

    void fetch(ThingId id, int64_t most_ticks) {
        const auto has_it = [&](const State& state) { return state.progress.collected.contains(id); };
        if (has_it(run_.state())) return;
        const Guide guide(grid_, {level_.objects[id].centre()});
        const auto is_done = [&](const State& state) {
            return has_it(state) && (state.hero.is_steady() || state.outcome == Outcome::won);
        };
        const Findings found =
            search(level_, tuning_, {run_.state(), guide, is_done, most_ticks, {}, ++searches_}, effort_);
        if (!found.route) return;
        const Recording before = run_.recording();
        if (!play_route(*found.route) || (!run_.is_won() && !rejoin(std::max(next_ - 1, 0), most_ticks)))
            run_.go_back_to(before);
    }

    const Level& level_;
    const Tuning& tuning_;
    const AirGrid& grid_;
    const Route& route_;
    Effort& effort_;
    UnbrokenRun run_;
    std::vector<std::unique_ptr<Simulation>> trials_;  // One for each thread.
    int next_ = 0;                                     // The first step whose mark he has not passed.
    uint64_t searches_ = effort_.nodes;
};

}  // namespace

std::optional<Proof> follow(const Level& level, const Tuning& tuning, const AirGrid& grid, const Route& route,
                            const Errands& errands, Effort& effort) {
    return Follower(level, tuning, grid, route, effort).run(errands);
}

}  // namespace fox
