#pragma once

#include "prover/moves.hpp"

namespace fox {

// A run that is never restored, so a replay of its recording ends exactly where it does.
class UnbrokenRun {
public:
    UnbrokenRun(const Level& level, const Tuning& tuning, const Beginning& beginning);

    // These stop at a win, and say whether he lived.
    bool play_while_alive(const Move& move);
    // If the move kills him, it is taken back.
    bool play(const Move& move);

    const State& state() const { return simulation_->state(); }
    const Recording& recording() const { return recording_; }
    int hits() const { return hits_; }
    bool is_won() const { return state().outcome == Outcome::won; }

private:
    std::unique_ptr<Simulation> simulation_;
    Recording recording_;
    int hits_ = 0;
};

}  // namespace fox
