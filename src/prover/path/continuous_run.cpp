#include "prover/path/continuous_run.hpp"

#include "game/replay/fingerprint.hpp"

namespace fox {

ContinuousRun::ContinuousRun(const Level& level, const Tuning& tuning, const RunStart& spawn)
    : history_{{fingerprint(level, tuning), spawn}}, simulation_(std::make_unique<Simulation>(level, tuning, spawn)) {}

ContinuousRun::ContinuousRun(const Simulation& original, History history)
    : history_(std::move(history)),
      simulation_(std::make_unique<Simulation>(original.level(), original.tuning(), history_.recording.spawn)) {
    if (history_.before_last_reset) simulation_->restore(*history_.before_last_reset);
    for (InputPlayback playback(inputs_after(recording().spans, state().tick)); !playback.finished();)
        simulation_->tick(playback.next());
}

bool ContinuousRun::play_while_alive(const InputSequence& move) {
    for (const auto& [ticks, held] : move) {
        for (int tick = 0; tick < ticks && !is_won() && state().hero.alive(); ++tick) {
            const int health = state().hero.health;
            if (held.without(state().hero.held).has(Button::reset)) history_.before_last_reset = state();
            simulation_->tick(held);
            history_.recording.add(held);
            history_.hits += static_cast<int>(state().hero.health < health);
        }
    }
    return state().hero.alive();
}

bool ContinuousRun::play_until(const InputSequence& move, const std::function<bool(const GameState&)>& is_done) {
    for (const auto& [ticks, held] : move) {
        const InputSequence one_tick{{1, held}};
        for (int tick = 0; tick < ticks; ++tick) {
            if (!play_while_alive(one_tick)) return false;
            if (is_done(state())) return true;
        }
    }
    return false;
}

bool ContinuousRun::play_or_undo(const InputSequence& move) {
    History before = history_;
    if (play_while_alive(move)) return true;
    *this = ContinuousRun(*simulation_, std::move(before));
    return false;
}

}  // namespace fox
