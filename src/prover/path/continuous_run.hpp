#pragma once

#include <functional>

#include "prover/search/input_sequences.hpp"

namespace fox {

// A continuous run that wins without a death.
struct WinningRun {
    InputRecording recording;
    IdSet collected;
};

// A run whose state is never restored in mid-play, so a replay of its recording ends exactly where the run does.
class ContinuousRun {
public:
    ContinuousRun(const Level& level, const Tuning& tuning, const RunStart& spawn = {});
    // Copying replays the inputs from the last reset to a checkpoint, because nothing older affects the physics world.
    ContinuousRun(const ContinuousRun& other) : ContinuousRun(*other.simulation_, other.history_) {}
    ContinuousRun(ContinuousRun&&) = default;
    ContinuousRun& operator=(const ContinuousRun&) = delete;
    ContinuousRun& operator=(ContinuousRun&&) = default;
    ~ContinuousRun() = default;

    // Plays the inputs, stopping at a win or a death. Returns whether the hero is alive.
    bool play_while_alive(const InputSequence& move);
    // Plays the inputs, stopping as soon as `is_done` holds. Returns whether it does, with the hero alive.
    bool play_until(const InputSequence& move, const std::function<bool(const GameState&)>& is_done);
    // Plays the inputs, but undoes the whole move if it kills the hero.
    bool play_or_undo(const InputSequence& move);
    void return_to_checkpoint() { play_while_alive({{min_hold_ticks, {Button::reset}}}); }

    const GameState& state() const { return simulation_->state(); }
    const InputRecording& recording() const { return history_.recording; }
    WinningRun winning_run() const { return {recording(), state().progress.collected}; }
    // Returns how many times the hero has been hurt.
    int hits() const { return history_.hits; }
    bool is_won() const { return state().is_won(); }

private:
    // Everything that is needed to rebuild the run.
    struct History {
        InputRecording recording;
        std::optional<GameState> before_last_reset;
        int hits = 0;
    };

    ContinuousRun(const Simulation& original, History history);

    History history_;
    std::unique_ptr<Simulation> simulation_;
};

}  // namespace fox
