#pragma once

#include "core/input.hpp"

namespace fox {

// Holds each press until a tick takes it, so that a tap between two ticks is never lost.
class InputLatch {
public:
    void change(Button button, bool down) {
        held_ = down ? held_.with({button}) : held_.without({button});
        if (down) pressed_ = pressed_.with({button});
    }

    Input take() {
        // The rules see a press only after a tick without the button, so a quick second press waits for one.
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
