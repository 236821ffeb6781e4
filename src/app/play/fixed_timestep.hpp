#pragma once

#include "core/input/input.hpp"
#include "core/ticks.hpp"

namespace fox {

// Turns the uneven times of frames into whole ticks.
class FixedTimestep {
public:
    // A frame longer than this counts as a stall. Its time is dropped, not caught up.
    static constexpr double stall_s = 0.1;

    int ticks_for(double frame_s, double time_scale) {
        owed_ticks_ += (frame_s > stall_s ? 2 * tick_s : frame_s) * time_scale * ticks_per_second;
        const auto ticks = static_cast<int>(owed_ticks_);
        owed_ticks_ -= ticks;
        return ticks;
    }

    // Returns the share, from 0 to 1, at which to draw between the last two ticks.
    double interpolation() const { return owed_ticks_; }

private:
    double owed_ticks_ = 0;
};

// Holds each press until a tick takes it, so that a tap between two ticks is never lost.
class InputBuffer {
public:
    void set_button(Button button, bool down) {
        held_ = down ? held_.with({button}) : held_.without({button});
        if (down) pressed_ = pressed_.with({button});
    }

    Input take() {
        // The simulation sees a press only after a tick without the button, so a quick second press waits for such a
        // tick.
        const Input too_soon = pressed_.without(pressed_.without(last_));
        last_ = held_.with(pressed_).without(too_soon);
        pressed_ = too_soon;
        return last_;
    }

    void forget_presses() { pressed_ = {}; }

private:
    Input held_;
    Input pressed_;
    Input last_;
};

}  // namespace fox
