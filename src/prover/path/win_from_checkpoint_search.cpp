#include "prover/path/win_from_checkpoint_search.hpp"

namespace fox {

// Returns the path's last arrival at this checkpoint for which `progress` has all the latched switches, or else its
// first arrival. If the path never touches the checkpoint, returns the nearest step.
size_t WinFromCheckpointSearch::step_at(const AttemptProgress& progress) const {
    if (progress.checkpoint == no_entity) return 0;
    std::optional<size_t> arrival_step;
    for (size_t step = 0; step < path_.size(); ++step) {
        const Waypoint& waypoint = path_[step].waypoint;
        const bool arrives = waypoint.checkpoint == progress.checkpoint &&
                             (step == 0 || path_[step - 1].waypoint.checkpoint != waypoint.checkpoint);
        if (arrives && (!arrival_step || progress.latched.includes(waypoint.latched))) arrival_step = step;
    }
    if (arrival_step) return *arrival_step;
    const DistanceField field(context_.grid, {context_.level.objects[progress.checkpoint].at + up});
    const auto nearest = std::min_element(path_.begin(), path_.end() - 1, [&](const PathStep& a, const PathStep& b) {
        return field.distance_from(a.waypoint.hero) < field.distance_from(b.waypoint.hero);
    });
    return nearest - path_.begin();
}

AttemptProgress WinFromCheckpointSearch::progress_at(EntityId checkpoint) const {
    return {.checkpoint = checkpoint, .latched = path_[step_at({.checkpoint = checkpoint})].waypoint.latched};
}

// A barrel fires the hero in the same way however he came to it. So the path's own inputs often work from there on,
// even where they are too exact for a search to find.
std::optional<ContinuousRun> WinFromCheckpointSearch::rejoin_at_barrel(const ContinuousRun& run,
                                                                       std::span<const PathStep> leg,
                                                                       const FollowOptions& options) const {
    const auto caught =
        std::ranges::find_if(leg, [](const PathStep& step) { return step.entered_barrel != no_entity; });
    if (caught == leg.end()) return std::nullopt;
    const auto is_caught = [&](const GameState& state) {
        return state.hero.mode == HeroMode::in_barrel && state.hero.barrel == caught->entered_barrel;
    };
    const auto approached =
        follow_path(context_, run, {leg.begin(), caught + 1}, {is_caught, options.search_limit_ticks});
    if (!approached) return std::nullopt;
    // The approach may go on for some ticks after the catch.
    ContinuousRun tried = run;
    const bool is_done = tried.play_until(inputs_after(approached->recording().spans, run.state().tick), is_caught) &&
                         tried.play_until(inputs_of({caught + 1, leg.end()}), options.is_done);
    return is_done ? std::optional(std::move(tried)) : std::nullopt;
}

std::optional<ContinuousRun> WinFromCheckpointSearch::run_leg(const ContinuousRun& run, size_t from, size_t to,
                                                              int64_t limit_ticks) {
    const Waypoint& end = path_[to].waypoint;
    const bool is_last = to + 1 == path_.size();
    const auto is_leg_done = [&](const GameState& state) {
        return state.is_won() || (!is_last && state.progress.checkpoint == end.checkpoint &&
                                  state.progress.latched.includes(end.latched));
    };
    for (const InputSequence& known : legs_[from]) {
        if (ContinuousRun tried = run; tried.play_while_alive(known) && is_leg_done(tried.state())) return tried;
    }
    // Do not repeat a search that has failed with this limit. Every later run would fail here too, at the same cost.
    if (failed_limit_ticks_[from] >= limit_ticks) return std::nullopt;
    const FollowOptions options{is_leg_done, limit_ticks};
    const auto leg = std::span(path_).subspan(from, to - from + 1);
    auto extended = resume_(run, path_[from].waypoint.tick, options);
    if (!extended) extended = rejoin_at_barrel(run, leg, options);
    if (!extended) extended = follow_path(context_, run, {leg.begin(), leg.end()}, options);
    if (!extended) {
        const DistanceField field(context_.grid, {end.hero});
        const SearchRequest search_request{.start = run.state(),
                                           .distance_field = field,
                                           .is_done = is_leg_done,
                                           .max_ticks = limit_ticks,
                                           .seed = hash_of(context_.seed, from, limit_ticks)};
        if (const auto path = search(context_.level, context_.tuning, search_request, context_.budget).path)
            extended = replay_or_follow_path(context_, run, *path, options);
    }
    if (extended) {
        legs_[from].push_back(inputs_after(extended->recording().spans, run.state().tick));
    } else {
        failed_limit_ticks_[from] = limit_ticks;
    }
    return extended;
}

std::optional<ContinuousRun> WinFromCheckpointSearch::finish(ContinuousRun run, int64_t limit_ticks) {
    for (size_t from = step_at(run.state().progress), to = from; !run.is_won(); from = to) {
        while (to + 1 < path_.size() && path_[to].waypoint.checkpoint == path_[from].waypoint.checkpoint) ++to;
        auto extended = run_leg(run, from, to, limit_ticks);
        if (!extended) return std::nullopt;
        run = std::move(*extended);
        run.return_to_checkpoint();
    }
    return run;
}

}  // namespace fox
