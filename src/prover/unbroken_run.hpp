#pragma once

#include "prover/moves.hpp"

namespace fox {

// A run that has won, unbroken and with no death.
struct Proof {
    Recording recording;
    IdSet collected;
};

// A run that is never restored in mid-play, so a replay of its recording ends exactly where it does.
class UnbrokenRun {
public:
    UnbrokenRun(const Level& level, const Tuning& tuning, const Beginning& beginning = {});
    // A copy is made by playing again, from his last return to a checkpoint: nothing older bears on the world.
    UnbrokenRun(const UnbrokenRun& other) : UnbrokenRun(*other.simulation_, other.past_) {}
    UnbrokenRun(UnbrokenRun&&) = default;
    UnbrokenRun& operator=(const UnbrokenRun&) = delete;
    UnbrokenRun& operator=(UnbrokenRun&&) = default;
    ~UnbrokenRun() = default;

    // These stop at a win, and say whether he lived.
    bool play_while_alive(const Move& move);
    // If the move kills him, it is taken back.
    bool play_or_take_back(const Move& move);
    void return_to_checkpoint() { play_while_alive({{quickest_ticks, {Button::reset}}}); }

    const State& state() const { return simulation_->state(); }
    const Recording& recording() const { return past_.recording; }
    Proof proof() const { return {recording(), state().progress.collected}; }
    int hits() const { return past_.hits; }
    bool is_won() const { return state().is_won(); }

private:
    struct Past {
        Recording recording;
        std::optional<State> before_return;
        int hits = 0;
    };

    UnbrokenRun(const Simulation& rules, Past past);

    Past past_;
    std::unique_ptr<Simulation> simulation_;
};

}  // namespace fox
