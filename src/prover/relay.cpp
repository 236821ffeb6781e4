#include "prover/relay.hpp"

namespace fox {

// The last touch of his checkpoint that he has turned enough on for; or, if the trail misses it, the nearest step.
size_t Relay::step_at(const Progress& progress) const {
    if (progress.checkpoint == no_thing) return 0;
    std::optional<size_t> touch;
    for (size_t step = 0; step < trail_.size(); ++step) {
        const Mark& mark = trail_[step].mark;
        const bool arrives = mark.checkpoint == progress.checkpoint &&
                             (step == 0 || trail_[step - 1].mark.checkpoint != mark.checkpoint);
        if (arrives && (!touch || progress.latched.includes(mark.latched))) touch = step;
    }
    if (touch) return *touch;
    const Guide guide(case_.grid, {case_.level.objects[progress.checkpoint].at + up});
    const auto nearest = std::min_element(trail_.begin(), trail_.end() - 1, [&](const Step& a, const Step& b) {
        return guide.distance_from(a.mark.hero) < guide.distance_from(b.mark.hero);
    });
    return nearest - trail_.begin();
}

Progress Relay::progress_at(ThingId checkpoint) const {
    return {.checkpoint = checkpoint, .latched = trail_[step_at({.checkpoint = checkpoint})].mark.latched};
}

std::optional<UnbrokenRun> Relay::run_leg(const UnbrokenRun& run, size_t from, size_t to, int64_t patience_ticks) {
    const Mark& end = trail_[to].mark;
    const bool is_last = to + 1 == trail_.size();
    const auto is_through = [&](const State& state) {
        return state.is_won() || (!is_last && state.progress.checkpoint == end.checkpoint &&
                                  state.progress.latched.includes(end.latched));
    };
    for (const Move& known : legs_[from]) {
        if (UnbrokenRun tried = run; tried.play_while_alive(known) && is_through(tried.state())) return tried;
    }
    // Every run that comes this way would otherwise fail here in turn, at the same cost.
    if (vain_ticks_[from] >= patience_ticks) return std::nullopt;
    const Errand errand{is_through, patience_ticks};
    const auto stretch = std::span(trail_).subspan(from, to - from + 1);
    auto further = follow(case_, run, {stretch.begin(), stretch.end()}, errand);
    if (!further) {
        const Guide guide(case_.grid, {end.hero});
        const Quest quest{.start = run.state(),
                          .guide = guide,
                          .is_done = is_through,
                          .most_ticks = patience_ticks,
                          .seed = static_cast<uint64_t>(case_.effort.nodes)};
        if (const auto route = search(case_.level, case_.tuning, quest, case_.effort).route)
            further = carry_out(case_, run, *route, errand);
    }
    if (further) {
        legs_[from].push_back(ticks_after(further->recording().stretches, run.state().tick));
    } else {
        vain_ticks_[from] = patience_ticks;
    }
    return further;
}

std::optional<UnbrokenRun> Relay::finish(UnbrokenRun run, int64_t patience_ticks) {
    for (size_t from = step_at(run.state().progress), to = from; !run.is_won(); from = to) {
        while (to + 1 < trail_.size() && trail_[to].mark.checkpoint == trail_[from].mark.checkpoint) ++to;
        auto further = run_leg(run, from, to, patience_ticks);
        if (!further) return std::nullopt;
        run = std::move(*further);
        run.return_to_checkpoint();
    }
    return run;
}

}  // namespace fox
