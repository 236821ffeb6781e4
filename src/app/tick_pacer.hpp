#pragma once

#include "core/ticks.hpp"

namespace fox {

// Turns the uneven times of frames into whole ticks.
class TickPacer {
public:
    // A longer frame was a stall. Its time is dropped, not caught up.
    static constexpr double stall_s = 0.1;

    int ticks_for(double frame_s, double time_scale) {
        owed_ticks_ += (frame_s > stall_s ? 2 * tick_s : frame_s) * time_scale * ticks_per_second;
        const auto ticks = static_cast<int>(owed_ticks_);
        owed_ticks_ -= ticks;
        return ticks;
    }

    // How far the picture should be from the tick before the last to the last.
    double between() const { return owed_ticks_; }

private:
    double owed_ticks_ = 0;
};

}  // namespace fox
