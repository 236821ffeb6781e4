#include "prover/path/collectible_search.hpp"

namespace fox {
namespace {

constexpr double neighbour_m = 14;
constexpr int64_t neighbour_ticks = 30'000;
constexpr int64_t min_finish_ticks = 400'000;

// Returns about the first `max_ticks` of the inputs as short spans, so that the search can branch off after any of
// them.
InputSequence split_into_short_spans(const InputSequence& move, int max_ticks) {
    InputSequence pieces;
    for (auto [ticks, held] : move) {
        while (ticks > 0 && max_ticks > 0) {
            pieces.push_back({ticks < 3 * min_hold_ticks ? ticks : 2 * min_hold_ticks, held});
            ticks -= pieces.back().ticks;
            max_ticks -= pieces.back().ticks;
        }
    }
    return pieces;
}

// Returns the hero's position after each tick.
Polyline path_of(ContinuousRun run, const InputSequence& move) {
    Polyline positions;
    for (InputPlayback playback(move); !playback.finished();) {
        run.play_while_alive({{1, playback.next()}});
        positions.push_back(run.state().hero.motion.centre);
    }
    return positions;
}

int tick_nearest(const Polyline& positions, const auto& distance_from) {
    const auto is_nearer = [&](Vec2 a, Vec2 b) { return distance_from(a) < distance_from(b); };
    return static_cast<int>(std::min_element(positions.begin(), positions.end(), is_nearer) - positions.begin());
}

// Extends a winning run with a detour to each missed collectible.
class CollectibleSearch {
public:
    CollectibleSearch(const ProverContext& context, std::vector<EntityId> missed)
        : context_(context), missed_(std::move(missed)) {}

    std::optional<WinningRun> run(const WinningRun& winning, WinFromCheckpointSearch& solver, int64_t limit_ticks) {
        ContinuousRun settled(context_.level, context_.tuning);  // The run up to its last reset after a detour.
        InputSequence onward = winning.recording.spans;          // The inputs from there to the goal.
        Polyline positions = path_of(settled, onward);
        put_in_order_along(positions);
        std::optional<WinningRun> best;
        for (const EntityId id : missed_) {
            if (context_.budget.must_stop()) break;
            if (best && best->collected.contains(id)) continue;
            auto detour = detour_to(id, settled, onward, positions, limit_ticks);
            if (!detour) continue;
            while (auto more = fetch_a_neighbour(*detour)) detour = std::move(more);
            detour->return_to_checkpoint();
            const auto won = solver.finish(*detour, std::max(limit_ticks, min_finish_ticks));
            if (!won) continue;
            best = won->winning_run();
            settled = std::move(*detour);
            onward = inputs_after(best->recording.spans, settled.state().tick);
            positions = path_of(settled, onward);
        }
        return best;
    }

private:
    Vec2 position_of(EntityId id) const { return context_.level.objects[id].centre(); }

    void put_in_order_along(const Polyline& positions) {
        std::map<EntityId, int> passed_at;
        for (const EntityId id : missed_)
            passed_at[id] = tick_nearest(positions, [&](Vec2 point) { return distance(point, position_of(id)); });
        std::ranges::stable_sort(missed_, {}, [&](EntityId id) { return passed_at[id]; });
    }

    std::optional<ContinuousRun> fetch(EntityId id, const DistanceField& field, const ContinuousRun& run,
                                       InputSequence given, int64_t limit_ticks) const {
        // Taking the collectible while falling into a pit does not count.
        const auto is_collected = [id](const GameState& state) {
            return state.progress.collected.contains(id) && (state.hero.is_supported() || state.is_won());
        };
        const SearchRequest search_request{.start = run.state(),
                                           .distance_field = field,
                                           .is_done = is_collected,
                                           .max_ticks = limit_ticks,
                                           .given = std::move(given),
                                           .seed = hash_of(context_.seed, context_.budget.nodes.load()),
                                           .prefers_given_end = false};
        const auto path = search(context_.level, context_.tuning, search_request, context_.budget).path;
        return path ? replay_or_follow_path(context_, run, *path, {is_collected, limit_ticks / 8}) : std::nullopt;
    }

    // The way to a collectible may begin after the hero has passed it, so a search with a higher limit is given more of
    // the run.
    std::optional<ContinuousRun> detour_to(EntityId id, const ContinuousRun& run, const InputSequence& onward,
                                           const Polyline& positions, int64_t limit_ticks) const {
        const DistanceField field(context_.grid, {position_of(id)});
        const int passing = tick_nearest(positions, [&](Vec2 point) { return field.distance_from(point); });
        const auto beyond = static_cast<int>(std::sqrt(limit_ticks));
        return fetch(id, field, run, split_into_short_spans(onward, passing + beyond), limit_ticks);
    }

    std::optional<ContinuousRun> fetch_a_neighbour(const ContinuousRun& run) const {
        const GameState& state = run.state();
        const auto how_far = [&](EntityId id) {
            return state.progress.collected.contains(id) ? neighbour_m
                                                         : distance(position_of(id), state.hero.motion.centre);
        };
        const EntityId id = std::ranges::min(missed_, {}, how_far);
        if (how_far(id) >= neighbour_m || run.is_won()) return std::nullopt;
        return fetch(id, DistanceField(context_.grid, {position_of(id)}), run, {}, neighbour_ticks);
    }

    const ProverContext& context_;
    std::vector<EntityId> missed_;
};

}  // namespace

std::optional<WinningRun> collect_missed(const ProverContext& context, const WinningRun& winning,
                                         std::vector<EntityId> missed, WinFromCheckpointSearch& solver,
                                         int64_t limit_ticks) {
    return CollectibleSearch(context, std::move(missed)).run(winning, solver, limit_ticks);
}

}  // namespace fox
