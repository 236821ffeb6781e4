#include "prover/gleaner.hpp"

namespace fox {
namespace {

constexpr double neighbour_m = 14;
constexpr int64_t neighbour_ticks = 30'000;
constexpr int64_t least_relay_ticks = 400'000;

// In short stretches, each of which the search can go on from.
Move chopped(const Move& move, int most_ticks) {
    Move pieces;
    for (auto [ticks, held] : move) {
        while (ticks > 0 && most_ticks > 0) {
            pieces.push_back({ticks < 3 * quickest_ticks ? ticks : 2 * quickest_ticks, held});
            ticks -= pieces.back().ticks;
            most_ticks -= pieces.back().ticks;
        }
    }
    return pieces;
}

// Where he is after each tick.
Polyline path_of(UnbrokenRun run, const Move& move) {
    Polyline path;
    for (Playback playback(move); !playback.finished();) {
        run.play_while_alive({{1, playback.next()}});
        path.push_back(run.state().hero.motion.centre);
    }
    return path;
}

int tick_nearest(const Polyline& path, const auto& distance_from) {
    const auto is_nearer = [&](Vec2 a, Vec2 b) { return distance_from(a) < distance_from(b); };
    return static_cast<int>(std::min_element(path.begin(), path.end(), is_nearer) - path.begin());
}

class Gleaner {
public:
    Gleaner(const Case& proving, std::vector<ThingId> missed) : case_(proving), missed_(std::move(missed)) {}

    std::optional<Proof> run(const Proof& winning, Relay& relay, int64_t patience_ticks) {
        UnbrokenRun settled(case_.level, case_.tuning);  // Up to his last return with something.
        Move onward = winning.recording.stretches;       // From there to the goal.
        Polyline path = path_of(settled, onward);
        put_in_order_along(path);
        std::optional<Proof> best;
        for (const ThingId id : missed_) {
            if (case_.effort.must_stop()) break;
            if (best && best->collected.contains(id)) continue;
            auto errand = turn_off_for(id, settled, onward, path, patience_ticks);
            if (!errand) continue;
            while (auto more = fetch_a_neighbour(*errand)) errand = std::move(more);
            errand->return_to_checkpoint();
            const auto won = relay.finish(*errand, std::max(patience_ticks, least_relay_ticks));
            if (!won) continue;
            best = won->proof();
            settled = std::move(*errand);
            onward = ticks_after(best->recording.stretches, settled.state().tick);
            path = path_of(settled, onward);
        }
        return best;
    }

private:
    Vec2 place_of(ThingId id) const { return case_.level.objects[id].centre(); }

    void put_in_order_along(const Polyline& path) {
        std::map<ThingId, int> passed_at;
        for (const ThingId id : missed_)
            passed_at[id] = tick_nearest(path, [&](Vec2 point) { return distance(point, place_of(id)); });
        std::ranges::stable_sort(missed_, {}, [&](ThingId id) { return passed_at[id]; });
    }

    std::optional<UnbrokenRun> fetch(ThingId id, const Guide& guide, const UnbrokenRun& run, Move given,
                                     int64_t patience_ticks) const {
        // Snatching it on the way down a pit does not count.
        const auto has_it = [id](const State& state) {
            return state.progress.collected.contains(id) && (state.hero.is_steady() || state.is_won());
        };
        const Quest quest{.start = run.state(),
                          .guide = guide,
                          .is_done = has_it,
                          .most_ticks = patience_ticks,
                          .given = std::move(given),
                          .seed = static_cast<uint64_t>(case_.effort.nodes),
                          .prefers_given_end = false};
        const auto route = search(case_.level, case_.tuning, quest, case_.effort).route;
        return route ? carry_out(case_, run, *route, {has_it, patience_ticks / 8}) : std::nullopt;
    }

    // The way to it may begin after he has passed it, so a more patient search is given more of the run.
    std::optional<UnbrokenRun> turn_off_for(ThingId id, const UnbrokenRun& run, const Move& onward,
                                            const Polyline& path, int64_t patience_ticks) const {
        const Guide guide(case_.grid, {place_of(id)});
        const int passing = tick_nearest(path, [&](Vec2 point) { return guide.distance_from(point); });
        const auto beyond = static_cast<int>(std::sqrt(patience_ticks));
        return fetch(id, guide, run, chopped(onward, passing + beyond), patience_ticks);
    }

    std::optional<UnbrokenRun> fetch_a_neighbour(const UnbrokenRun& run) const {
        const State& state = run.state();
        const auto how_far = [&](ThingId id) {
            return state.progress.collected.contains(id) ? neighbour_m
                                                         : distance(place_of(id), state.hero.motion.centre);
        };
        const ThingId id = std::ranges::min(missed_, {}, how_far);
        if (how_far(id) >= neighbour_m || run.is_won()) return std::nullopt;
        return fetch(id, Guide(case_.grid, {place_of(id)}), run, {}, neighbour_ticks);
    }

    const Case& case_;
    std::vector<ThingId> missed_;
};

}  // namespace

std::optional<Proof> glean(const Case& proving, const Proof& winning, std::vector<ThingId> missed, Relay& relay,
                           int64_t patience_ticks) {
    return Gleaner(proving, std::move(missed)).run(winning, relay, patience_ticks);
}

}  // namespace fox
