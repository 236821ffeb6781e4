#include "prover/path/path_follower.hpp"

#include "prover/search/trial_state.hpp"

namespace fox {
namespace {

constexpr int lookahead_ticks = 1500;  // How far along the path a short cut may reach.
constexpr int near_ticks = 200;
constexpr int max_run_on_ticks = 150;
constexpr int good_run_ticks = 70;  // If just running scores this much, no other plan is tried.
constexpr double cost_of_a_press_ticks = 25;
constexpr double passing_tolerance_m = 0.15;
constexpr double entity_tolerance_m = 0.45;
constexpr double rejoin_tolerance_m = 1;
constexpr double anywhere = std::numeric_limits<double>::infinity();
constexpr int max_failed_rejoins = 8;
constexpr int64_t detour_ticks = 40'000;

// Plays a path in a continuous run, one simple move at a time. When no move works, it searches for a way back to the
// path.
class PathFollower {
public:
    PathFollower(const ProverContext& context, ContinuousRun run, SearchPath path, const FollowOptions& options)
        : context_(context), options_(options), path_(std::move(path)), run_(std::move(run)) {
        for (int thread = 0; thread < context_.budget.threads; ++thread)
            trials_.push_back(std::make_unique<Simulation>(context_.level, context_.tuning));
    }

    std::optional<ContinuousRun> run() {
        while (next_ < last() && path_[next_].is_given) run_.play_or_undo(path_[next_++].move);
        // Detours are keyed by the number of steps left, which does not change when an earlier detour is inserted.
        std::multimap<int, EntityId, std::greater<>> detours;
        for (const EntityId id : options_.collectibles)
            detours.emplace(last() - step_nearest(context_.level.objects[id].centre()), id);
        while (!options_.is_done(run_.state())) {
            if (context_.budget.must_stop() || run_.is_won()) return std::nullopt;
            if (options_.on_progress) options_.on_progress(static_cast<double>(next_) / (last() + 1));
            const int detour_step = detours.empty() ? last() : last() - detours.begin()->first;
            if (detour_step < next_) {
                plan_detour(detours.extract(detours.begin()).mapped());
                continue;
            }
            const int limit = std::min(step_after(lookahead_ticks), detour_step + 2);
            if (!play_simplest_move(limit) && !rejoin(step_after(near_ticks / 4))) return std::nullopt;
        }
        return std::move(run_);
    }

private:
    // A move that could be played next.
    struct Candidate {
        InputSequence move;
        int step = -1;  // The step at whose waypoint the move ends, or -1.
        double score = std::numeric_limits<double>::lowest();
    };

    int last() const { return static_cast<int>(path_.size()) - 1; }

    // Returns the first step that is at least `ticks` later than the next step.
    int step_after(int ticks) const {
        int step = next_;
        while (step < last() && path_[step].waypoint.tick < path_[next_].waypoint.tick + ticks) ++step;
        return step;
    }

    // Returns the step nearest to the point, but never one of the last two, which would be too late for a detour.
    int step_nearest(Vec2 point) const {
        const DistanceField field(context_.grid, {point});
        const auto nearest = std::min_element(path_.begin(), path_.end(), [&](const PathStep& a, const PathStep& b) {
            return field.distance_from(a.waypoint.hero) < field.distance_from(b.waypoint.hero);
        });
        return std::min(static_cast<int>(nearest - path_.begin()), last() - 2);
    }

    int farthest_match(const GameState& state, int from, int to, double hero_tolerance_m,
                       double entities_tolerance_m) const {
        if (options_.is_done(state))
            return to == last() && state.progress.collected.includes(path_.back().waypoint.fetched) ? last() : -1;
        for (int step = std::min(to, last() - 1); step >= from && !state.is_won(); --step) {
            if (path_[step].waypoint.is_matched_by(state, hero_tolerance_m, entities_tolerance_m)) return step;
        }
        return -1;
    }

    // Plays the plan on a copy of the state, and cuts it at the best waypoint that the hero passes unhurt.
    Candidate try_plan(Simulation& trial, const InputSequence& plan, int limit, double tolerance_m) {
        restore_for_trial(trial, run_.state());
        const GameState& state = trial.state();
        const int path_tick = next_ > 0 ? path_[next_ - 1].waypoint.tick : 0;
        Candidate best;
        InputRecording played;
        int presses = 0;
        for (InputPlayback playback(plan); !playback.finished() && state.outcome == Outcome::playing;) {
            const Input held = playback.next();
            presses += static_cast<int>(held != state.hero.held);
            trial.tick(held);
            played.add(held);
            if (state.hero.health < std::min(run_.state().hero.health, path_[limit].waypoint.health) ||
                !state.hero.alive())
                break;
            const bool may_end = played.spans.back().ticks >= min_hold_ticks || state.is_won();
            const int step = may_end ? farthest_match(state, next_, limit, tolerance_m, entity_tolerance_m) : -1;
            if (step < 0) continue;
            const double score = path_[step].waypoint.tick - path_tick - 0.4 * (state.tick - run_.state().tick) -
                                 cost_of_a_press_ticks * presses;
            if (score > best.score) best = {played.spans, step, score};
        }
        ++context_.budget.nodes;
        context_.budget.ticks += state.tick - run_.state().tick;
        return best;
    }

    Candidate best_of(const std::vector<InputSequence>& plans, int limit, double tolerance_m) {
        std::vector<Candidate> candidates(plans.size());
        std::atomic<size_t> taken = 0;
        on_every_thread(context_.budget, [&](int thread) {
            for (size_t plan = taken++; plan < plans.size(); plan = taken++)
                candidates[plan] = try_plan(*trials_[thread], plans[plan], limit, tolerance_m);
        });
        return *std::max_element(candidates.begin(), candidates.end(),
                                 [](const Candidate& a, const Candidate& b) { return a.score < b.score; });
    }

    std::vector<InputSequence> simple_plans(int limit) const {
        std::vector<InputSequence> plans;
        const double x = run_.state().hero.motion.centre.x;
        for (const int heading : {1, -1}) {
            const auto ahead = std::span(path_).subspan(next_, std::min(limit, step_after(near_ticks)) - next_ + 1);
            if (std::none_of(ahead.begin(), ahead.end(),
                             [&](const PathStep& step) { return (step.waypoint.hero.x - x) * heading > 0.3; }))
                continue;
            for (InputSequence plan : simple_openings(heading)) {
                std::erase_if(plan, [](const InputRecording::InputSpan& span) { return span.ticks == 0; });
                plan.push_back({max_run_on_ticks, towards(heading)});
                if (run_.state().hero.is_holding()) plans.push_back(holding(plan, {Button::grab}));
                plans.push_back(std::move(plan));
            }
        }
        return plans;
    }

    // Returns the path's own next few moves, first without their shots and then with them.
    std::vector<InputSequence> searched_plans(int limit) const {
        InputSequence as_found;
        // A long flight or a swing has no waypoint that can be matched, so the plan goes on to its end.
        int end = std::min(step_after(near_ticks), limit);
        while (end < limit && !path_[end].waypoint.is_steady) ++end;
        for (int step = next_; step <= end; ++step)
            as_found.insert(as_found.end(), path_[step].move.begin(), path_[step].move.end());
        InputSequence without_shots = as_found;
        for (InputRecording::InputSpan& span : without_shots)
            span.held = span.held.without({Button::shoot, Button::bounce, Button::up});
        return {without_shots, as_found};
    }

    bool play_simplest_move(int limit) {
        Candidate best = best_of({{{2 * max_run_on_ticks, towards(1)}}, {{2 * max_run_on_ticks, towards(-1)}}}, limit,
                                 passing_tolerance_m);
        if (const std::vector<InputSequence> plans = simple_plans(limit);
            best.score < good_run_ticks && !plans.empty()) {
            if (Candidate opening = best_of(plans, limit, passing_tolerance_m); opening.score > best.score)
                best = std::move(opening);
        }
        if (best.step < 0) best = best_of(searched_plans(limit), limit, entity_tolerance_m);
        if (best.step < 0 || !run_.play_or_undo(best.move)) return false;
        next_ = std::min(best.step + 1, last());
        return true;
    }

    int step_at(const GameState& state, int from) const {
        return farthest_match(state, from, last(), rejoin_tolerance_m, anywhere);
    }

    // Searches for a way to any waypoint from step `from` onwards.
    SearchResult search_way_back(const GameState& start, int from, int64_t max_ticks) {
        std::vector<Vec2> positions;
        for (int step = from; step <= std::min(from + 3, last()); ++step)
            positions.push_back(path_[step].waypoint.hero);
        const DistanceField field(context_.grid, positions);
        const auto is_back = [&](const GameState& state) { return step_at(state, from) >= 0; };
        return search(context_.level, context_.tuning, {start, field, is_back, max_ticks, {}, ++searches_},
                      context_.budget);
    }

    // Finds and plays a way back to the path. The hero may end slightly off it, which the next move corrects.
    bool rejoin(int from) {
        failed_rejoins_ = std::exchange(last_rejoined_from_, from) == from ? failed_rejoins_ + 1 : 0;
        if (failed_rejoins_ > max_failed_rejoins) return false;
        const SearchResult found = search_way_back(run_.state(), from, options_.search_limit_ticks);
        if (!found.path) return false;
        const bool lived = std::all_of(found.path->begin(), found.path->end(),
                                       [&](const PathStep& step) { return run_.play_or_undo(step.move); });
        if (const int step = step_at(run_.state(), from); lived && step >= 0) next_ = std::min(step + 1, last());
        return true;
    }

    // Inserts a way to the collectible and back into the path, where it is simplified like the rest.
    void plan_detour(EntityId id) {
        const auto is_collected = [&](const GameState& state) { return state.progress.collected.contains(id); };
        if (is_collected(run_.state())) return;
        const DistanceField field(context_.grid, {context_.level.objects[id].centre()});
        const auto is_done = [&](const GameState& state) { return is_collected(state) && state.hero.is_supported(); };
        const SearchResult there =
            search(context_.level, context_.tuning, {run_.state(), field, is_done, detour_ticks, {}, ++searches_},
                   context_.budget);
        const SearchResult back = there.path ? search_way_back(there.end, next_, detour_ticks) : SearchResult{};
        if (!there.path || !back.path) return;

        const int rejoined = step_at(back.end, next_);
        SearchPath onward = *back.path;
        onward.insert(onward.begin(), there.path->back());
        for (PathStep step : std::span(path_).subspan(rejoined + 1)) {
            step.waypoint.tick += back.end.tick - path_[rejoined].waypoint.tick;
            onward.push_back(std::move(step));
        }
        IdSet fetched = path_.back().waypoint.fetched;
        fetched.insert(id);
        for (PathStep& step : onward) step.waypoint.fetched = fetched;
        path_.resize(next_);
        path_.insert(path_.end(), there.path->begin(), there.path->end() - 1);
        path_.insert(path_.end(), onward.begin(), onward.end());
    }

    const ProverContext& context_;
    const FollowOptions& options_;
    SearchPath path_;
    ContinuousRun run_;
    std::vector<std::unique_ptr<Simulation>> trials_;  // Each thread has its own.
    int next_ = 0;                                     // The first step whose waypoint the hero has not passed.
    int last_rejoined_from_ = -1;
    int failed_rejoins_ = 0;
    uint64_t searches_ = hash_of(context_.seed, run_.state().tick, options_.search_limit_ticks);  // The last seed.
};

}  // namespace

std::optional<ContinuousRun> follow_path(const ProverContext& context, ContinuousRun run, const SearchPath& path,
                                         const FollowOptions& options) {
    return PathFollower(context, std::move(run), path, options).run();
}

std::optional<ContinuousRun> replay_or_follow_path(const ProverContext& context, const ContinuousRun& run,
                                                   const SearchPath& path, const FollowOptions& options) {
    if (ContinuousRun tried = run; tried.play_while_alive(inputs_of(path)) && options.is_done(tried.state()))
        return tried;
    return follow_path(context, run, path, options);
}

}  // namespace fox
