#pragma once

#include "prover/moves.hpp"

namespace fox {

// A run from the level's start that is never restored, so a replay of its recording ends exactly where it does.
class UnbrokenRun {
public:
    UnbrokenRun(const Level& level, const Tuning& tuning);

    // Stops at a win. If the move kills him, it is taken back and this returns false.
    bool play(const Move& move);
    void go_back_to(const Recording& earlier);

    const State& state() const { return simulation_->state(); }
    const Recording& recording() const { return recording_; }
    bool is_won() const { return state().outcome == Outcome::won; }

private:
    std::unique_ptr<Simulation> simulation_;
    Recording recording_;
};

}  // namespace fox
