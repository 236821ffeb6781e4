#pragma once

#include <deque>

#include "game/state.hpp"

namespace fox {

// The last half minute of a run, for rewinding. Where states are large it keeps fewer of them, not less time.
class History {
public:
    static constexpr int longest_ticks = 30 * ticks_per_second;
    static constexpr size_t most_bytes = 18'000'000;

    // Call it after every tick.
    void note(const State& state);

    // Forgets what came after the tick, and gives the last state left. The oldest is never forgotten.
    const State& back_to(int tick);

    bool empty() const { return states_.empty(); }

private:
    void thin_out();

    static constexpr int least_stride_ticks = 4;

    std::deque<State> states_;
    size_t bytes_ = 0;
    int stride_ticks_ = least_stride_ticks;
};

}  // namespace fox
