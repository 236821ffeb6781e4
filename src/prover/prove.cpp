#include "prover/prove.hpp"

#include "prover/path/collectible_search.hpp"
#include "prover/path/run_trimmer.hpp"

namespace fox {
namespace {

constexpr double hint_reach_m = 1.5;
constexpr double side_path_reach_m = 20;
constexpr int max_shortening_passes = 2;
constexpr int64_t first_limit_ticks = 50'000;

// Carries out one ProofRequest. It searches for a path, turns the path into a real run, and then works on the
// collectibles and checkpoints.
class Prover {
public:
    Prover(const Level& level, const Tuning& tuning, const ProofRequest& request, SearchBudget& budget)
        : level_(level), tuning_(tuning), request_(request), budget_(budget), grid_(level) {
        result_.nearest = level.start;
        for (EntityId id = 0; id < std::ssize(level.objects); ++id) {
            if (level.objects[id].spec.is_collectible) result_.missed.push_back(id);
            if (level.objects[id].spec.is_goal) goals_.push_back(level.objects[id].at + up);
        }
    }

    ProofResult run() {
        if (goals_.empty()) return result_;
        if (const auto given = replay_if_winning(request_.from)) accept(*given);
        while (result_.proofs.empty() && !budget_.must_stop()) {
            if (const std::optional<SearchPath> path = find_path()) play_path(*path);
        }
        if (result_.proofs.empty()) {
            remove_from_missed(collected_in_search_);
        } else {
            prove_extras();
        }
        return std::move(result_);
    }

private:
    void play_path(const SearchPath& path) {
        const FollowOptions options{.collectibles =
                                        request_.all_collectibles ? result_.missed : std::vector<EntityId>{}};
        if (const auto run = follow_path(context_, {level_, tuning_}, path, options))
            return accept(trim_run(shortened(run->winning_run(), path), level_, tuning_, budget_));
        // Following the path ran out of time or lost the way, but the search's own inputs may still win.
        if (const auto raw = replay_if_winning(inputs_of(path))) accept(*raw);
    }

    // Looks for the missed collectibles and for wins from the checkpoints. Each round doubles the tick limit for what
    // is still missing, so that one hopeless case does not hold up the rest.
    void prove_extras() {
        const WinningRun first = result_.proofs.front();
        CheckpointSolver solver(context_, reference_path(first));
        std::vector<EntityId>& stranding = result_.stranding_checkpoints;
        for (EntityId id = 0; id < std::ssize(level_.objects) && request_.checkpoints; ++id) {
            if (level_.objects[id].spec.is_spawn_point) stranding.push_back(id);
        }
        const auto lacks_collectibles = [&] { return request_.all_collectibles && !result_.missed.empty(); };
        for (int round = 0; (!stranding.empty() || lacks_collectibles()) && !budget_.must_stop(); ++round) {
            const int64_t limit_ticks = first_limit_ticks << std::min(round, 20);
            std::erase_if(stranding, [&](EntityId id) {
                return solver.finish({level_, tuning_, {solver.progress_at(id)}}, limit_ticks).has_value();
            });
            const auto collect_along = [&](const WinningRun& proof) {
                const auto extended = collect_missed(context_, proof, result_.missed, solver, limit_ticks);
                // The run was assembled from copies, so check it by replaying it in one piece.
                if (const auto whole = extended ? replay_if_winning(extended->recording.spans) : std::nullopt)
                    accept(*whole);
            };
            if (lacks_collectibles()) collect_along(first);
            if (const auto side_run = lacks_collectibles() ? nearest_side_run() : std::nullopt)
                collect_along(*side_run);
        }
    }

    // Returns the later run whose detour came nearest to a collectible that is still missed. The way to that
    // collectible may continue from the same side path.
    std::optional<WinningRun> nearest_side_run() const {
        std::optional<WinningRun> nearest;
        double least_m = side_path_reach_m;
        for (const WinningRun& proof : result_.proofs) {
            for (const EntityId taken : proof.collected) {
                if (result_.proofs.front().collected.contains(taken)) continue;
                for (const EntityId missed : result_.missed) {
                    const double apart_m = distance(level_.objects[taken].at, level_.objects[missed].at);
                    if (apart_m < least_m) std::tie(nearest, least_m) = std::pair(proof, apart_m);
                }
            }
        }
        return nearest;
    }

    std::optional<WinningRun> replay_if_winning(const InputSequence& inputs) const {
        ContinuousRun run(level_, tuning_);
        if (!run.play_while_alive(inputs) || !run.is_won()) return std::nullopt;
        return run.winning_run();
    }

    // Converts a run to a path with closely spaced waypoints, which offer more short cuts than the search's did.
    SearchPath path_from_run(const WinningRun& proof, int given_ticks) const {
        SearchPath path;
        ContinuousRun run(level_, tuning_);
        InputRecording step;
        for (InputPlayback playback(proof.recording.spans); !playback.finished();) {
            const Input held = playback.next();
            run.play_while_alive({{1, held}});
            step.add(held);
            const GameState& state = run.state();
            const bool is_due =
                step.spans.back().ticks >= min_hold_ticks && state.hero.is_supported() && state.tick > given_ticks;
            if (!is_due && !playback.finished() && state.tick != given_ticks) continue;
            path.push_back({std::exchange(step, {}).spans, Waypoint::of(level_, state), state.tick == given_ticks});
            if (request_.all_collectibles) path.back().waypoint.fetched = state.progress.collected;
        }
        return path;
    }

    // Returns a path for other runs to follow. They need not collect what this run did.
    SearchPath reference_path(const WinningRun& proof) const {
        SearchPath path = path_from_run(proof, 0);
        for (PathStep& step : path) step.waypoint.fetched = {};
        return path;
    }

    // Follows the run's own path again, and keeps the result whenever it is shorter.
    WinningRun shortened(WinningRun proof, const SearchPath& found) {
        int given_ticks = 0;
        for (const PathStep& step : found) given_ticks += step.is_given ? ticks_of(step.move) : 0;
        for (int pass = 0; pass < max_shortening_passes; ++pass) {
            const auto again = follow_path(context_, {level_, tuning_}, path_from_run(proof, given_ticks), {});
            if (again && again->state().tick < ticks_of(proof.recording.spans)) proof = again->winning_run();
        }
        return proof;
    }

    size_t remove_from_missed(const IdSet& collected) {
        return std::erase_if(result_.missed, [&](EntityId id) { return collected.contains(id); });
    }

    void accept(const WinningRun& proof) {
        if (remove_from_missed(proof.collected) > 0 || result_.proofs.empty()) result_.proofs.push_back(proof);
    }

    std::optional<SearchPath> find_path() {
        SearchPath path;
        GameState state = Simulation(level_, tuning_).state();
        for (size_t leg = 0; !state.is_won(); ++leg) {
            const bool is_hint = leg < request_.via.size();
            const DistanceField field(grid_, is_hint ? std::vector{request_.via[leg] + up * 0.5} : goals_);
            const auto is_at_hint = [&](const GameState& now) {
                const Vec2 feet = now.hero.motion.centre - up * tuning_.hero.radius_m;
                return distance(feet, request_.via[leg]) < hint_reach_m && now.hero.is_supported();
            };
            SearchRequest search_request{
                state, field, [&](const GameState& now) { return is_hint ? is_at_hint(now) : now.is_won(); }};
            search_request.given = leg == 0 ? request_.from : InputSequence{};
            search_request.seed = budget_.nodes;
            SearchResult found = search(level_, tuning_, search_request, budget_);
            result_.reached.insert(result_.reached.end(), found.reached.begin(), found.reached.end());
            result_.nearest = found.nearest - up * tuning_.hero.radius_m;
            result_.hints_reached = leg;
            for (const EntityId id : found.collected) collected_in_search_.insert(id);
            if (!found.path) return std::nullopt;
            path.insert(path.end(), found.path->begin(), found.path->end());
            state = std::move(found.end);
        }
        return path;
    }

    const Level& level_;
    const Tuning& tuning_;
    const ProofRequest& request_;
    SearchBudget& budget_;
    NavigationGrid grid_;
    ProverContext context_{level_, tuning_, grid_, budget_};
    std::vector<Vec2> goals_;
    IdSet collected_in_search_;
    ProofResult result_;
};

}  // namespace

ProofResult prove(const Level& level, const Tuning& tuning, const ProofRequest& request, SearchBudget& budget) {
    return Prover(level, tuning, request, budget).run();
}

}  // namespace fox
