#pragma once

#include <map>

#include "platform/input/input_events.hpp"
#include "view/hud/touch_layout.hpp"

namespace fox {

// Turns fingers into presses of the on-screen controls during play, and into clicks and scrolling at other times.
class TouchInput {
public:
    // Adds to the events what their fingers mean.
    void interpret(InputEvents& events, const TouchLayout& layout, bool is_in_play);
    const std::set<InputAction>& held() const { return held_; }

private:
    // A finger keeps the use that it began with. One that was on a control when a menu opened is `spent`, so that
    // lifting it chooses nothing.
    enum class Use { steering, pressing, tapping, scrolling, sliding, spent };
    struct Finger {
        Use use;
        Vec2 began_px;
        Vec2 at_px;
    };

    static void move_in_menu(Finger& finger, double step_px, InputEvents& events);
    void press_controls(const TouchLayout& layout, InputEvents& events);

    std::map<int64_t, Finger> fingers_;
    std::set<InputAction> held_;
};

}  // namespace fox
