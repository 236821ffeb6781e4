#pragma once

#include <deque>

#include "game/sim/game_state.hpp"

namespace fox {

// Stores the last half minute of a run for rewinding. If the states are large, it stores them less often, so that they
// still cover the whole time.
class RewindHistory {
public:
    static constexpr int max_ticks = 30 * ticks_per_second;
    static constexpr size_t max_bytes = 18'000'000;

    // Call it after every tick.
    void record(const GameState& state);

    // Drops the states after the tick and returns the last one left. The oldest state is never dropped.
    const GameState& rewind_to(int tick);

    bool empty() const { return states_.empty(); }

private:
    void thin_out();

    static constexpr int min_interval_ticks = 4;

    std::deque<GameState> states_;
    size_t bytes_ = 0;
    int interval_ticks_ = min_interval_ticks;
};

}  // namespace fox
