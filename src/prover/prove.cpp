#include "prover/prove.hpp"

#include "prover/path/collectible_search.hpp"
#include "prover/path/run_trimmer.hpp"
#include "prover/path/win_search.hpp"
#include "prover/route/route_follower.hpp"
#include "prover/route/route_resumer.hpp"

namespace fox {
namespace {

constexpr double side_path_reach_m = 20;
// Tidying is limited in ticks and not in seconds, so that it ends at the same point on every machine.
constexpr int max_tidying_rounds = 6;
constexpr int64_t tidying_ticks = 600'000;  // No new round starts after this many.
constexpr int64_t short_cut_search_ticks = 40'000;
constexpr int64_t round_trim_ticks = 200'000;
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
        }
    }

    ProofResult run() {
        if (!level_.has_a_goal()) return result_;
        budget_.progress.begin(ProofStage::searching);
        if (const auto given = replay_if_winning(request_.from)) {
            accept(*given);
        } else {
            find_first_run();
        }
        if (result_.proofs.empty()) return std::move(result_);
        for (const InputSequence& inputs : request_.other_runs) {
            if (const auto other = replay_if_winning(inputs)) accept(*other);
        }
        prove_extras();
        return std::move(result_);
    }

private:
    void find_first_run() {
        WinSearchResult found = search_for_win(context_, request_.from, request_.via);
        result_.reached = std::move(found.reached);
        result_.nearest = found.nearest;
        result_.hints_reached = found.hints_reached;
        if (!found.run) {
            remove_from_missed(found.collected);
            return;
        }
        WinningRun run = tidied(std::move(*found.run), found.given_ticks).winning_run();
        // Polishing could drop a detour for a gem, or change the inputs that were given.
        if (!request_.all_collectibles && found.given_ticks == 0) {
            budget_.progress.begin(ProofStage::polishing);
            run = replay_if_winning(polished_run(level_, tuning_, run.recording.spans, Polish::forgiving, budget_))
                      .value_or(run);
        }
        accept(run);
        result_.is_untidy = budget_.must_stop();
    }

    // Follows the run's own path again, which takes short cuts. In the first round of `--all`, it adds detours too.
    std::optional<ContinuousRun> followed_again(const ContinuousRun& run, int given_ticks, int round) {
        budget_.progress.begin(ProofStage::shortening);
        FollowOptions options{.search_limit_ticks = short_cut_search_ticks, .on_progress = show_share_};
        SearchPath path = path_from_run(run.winning_run(), given_ticks);
        if (request_.all_collectibles && round == 0) {
            for (PathStep& step : path) step.waypoint.fetched = {};
            options.search_limit_ticks = FollowOptions{}.search_limit_ticks;
            options.collectibles = result_.missed;
        }
        const ProverContext context{level_, tuning_, grid_, budget_, hash_of(request_.seed, round)};
        auto again = follow_path(context, {level_, tuning_}, path, options);
        if (!again || !options.collectibles.empty()) return again;
        const bool is_better = again->state().tick < run.state().tick && again->hits() <= run.hits();
        return is_better ? std::move(again) : std::nullopt;
    }

    // Takes short cuts and trims presses in turn, for as long as that helps. The run wins after every step, so the
    // budget may end this at any time.
    ContinuousRun tidied(ContinuousRun run, int given_ticks) {
        const int64_t last_tick = budget_.ticks + tidying_ticks;
        const TrimOptions trim{.kept_ticks = given_ticks,
                               .keeps_collected = request_.all_collectibles,
                               .max_ticks = round_trim_ticks,
                               .on_progress = show_share_};
        for (int round = 0; round < max_tidying_rounds && budget_.ticks < last_tick && !budget_.must_stop(); ++round) {
            auto again = followed_again(run, given_ticks, round);
            const bool is_changed = again.has_value();
            if (!is_changed && round > 0) break;
            if (again) run = std::move(*again);
            budget_.progress.begin(ProofStage::trimming);
            run = trim_run(std::move(run), level_, tuning_, trim, budget_);
            if (!is_changed) break;
        }
        return run;
    }

    void show_stage(ProofStage stage, size_t left, bool EntitySpec::*trait) {
        const auto all =
            std::ranges::count_if(level_.objects, [&](const LevelObject& object) { return object.spec.*trait; });
        budget_.progress.begin(stage);
        show_share_(1 - static_cast<double>(left) / std::max(1.0, static_cast<double>(all)));
    }

    // Looks for the missed collectibles and for wins from the checkpoints. Each round doubles the tick limit for what
    // is still missing, so that one hopeless case does not hold up the rest.
    void prove_extras() {
        if (!request_.checkpoints && !request_.all_collectibles) return;
        const WinningRun first = result_.proofs.front();
        WinFromCheckpointSearch solver(
            context_, reference_path(first),
            std::bind_front(&RouteResumer::resume, RouteResumer(context_, first.recording.spans)));
        std::vector<EntityId>& stranding = result_.stranding_checkpoints;
        for (EntityId id = 0; id < std::ssize(level_.objects) && request_.checkpoints; ++id) {
            if (level_.objects[id].spec.is_spawn_point) stranding.push_back(id);
        }
        const auto lacks_collectibles = [&] { return request_.all_collectibles && !result_.missed.empty(); };
        for (int round = 0; (!stranding.empty() || lacks_collectibles()) && !budget_.must_stop(); ++round) {
            const int64_t limit_ticks = first_limit_ticks << std::min(round, 20);
            for (const EntityId id : std::vector(stranding)) {
                show_stage(ProofStage::checkpoints, stranding.size(), &EntitySpec::is_spawn_point);
                if (solver.finish({level_, tuning_, {solver.progress_at(id)}}, limit_ticks)) std::erase(stranding, id);
            }
            const auto collect_along = [&](const WinningRun& proof) {
                show_stage(ProofStage::collectibles, result_.missed.size(), &EntitySpec::is_collectible);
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
            const bool was_in_a_barrel = run.state().hero.mode == HeroMode::in_barrel;
            run.play_while_alive({{1, held}});
            step.add(held);
            const GameState& state = run.state();
            const bool is_due =
                step.spans.back().ticks >= min_hold_ticks && state.hero.is_supported() && state.tick > given_ticks;
            const bool is_caught =
                state.hero.mode == HeroMode::in_barrel && !was_in_a_barrel && state.tick > given_ticks;
            if (!is_due && !is_caught && !playback.finished() && state.tick != given_ticks) continue;
            path.push_back({std::exchange(step, {}).spans, Waypoint::of(level_, state), state.tick == given_ticks,
                            is_caught ? state.hero.barrel : no_entity});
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

    size_t remove_from_missed(const IdSet& collected) {
        return std::erase_if(result_.missed, [&](EntityId id) { return collected.contains(id); });
    }

    void accept(const WinningRun& proof) {
        if (remove_from_missed(proof.collected) > 0 || result_.proofs.empty()) result_.proofs.push_back(proof);
    }

    const Level& level_;
    const Tuning& tuning_;
    const ProofRequest& request_;
    SearchBudget& budget_;
    NavigationGrid grid_;
    ProverContext context_{level_, tuning_, grid_, budget_, request_.seed};
    std::function<void(double)> show_share_ = [&progress = budget_.progress](double share) { progress.share = share; };
    ProofResult result_;
};

}  // namespace

ProofResult prove(const Level& level, const Tuning& tuning, const ProofRequest& request, SearchBudget& budget) {
    return Prover(level, tuning, request, budget).run();
}

}  // namespace fox
