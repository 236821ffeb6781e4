#pragma once

#include <memory>

#include "platform/input/input_events.hpp"

namespace fox {

class Gamepads;

// Polls the keyboard, the mouse, the touch screen, the gamepads and the window for events.
class InputDevices {
public:
    InputDevices();
    InputDevices(const InputDevices&) = delete;
    InputDevices& operator=(const InputDevices&) = delete;
    ~InputDevices();

    // Looking for gamepads can take a while, so call this once there is something on the screen.
    void find_gamepads();

    // Returns the events since the last call. The desktop measures in points, each of which may be several pixels.
    InputEvents poll(Vec2 size_px, Vec2 pixels_per_point);
    // Sleeps, but returns early if an event arrives.
    static void wait(double seconds);

    // Text input must be off during play, or an input method would swallow the letter keys.
    static void enable_text_input(bool enabled);
    static std::string clipboard();
    static void set_clipboard(const std::string& text);

    // Returns the control's label on the player's keyboard layout, or on the gamepad that was last touched.
    std::string label_of(const ControlName& control) const;
    // Returns the key that has this shortcut's letter on the player's keyboard layout.
    static ControlName key_of(AppRequest shortcut);
    // Vibrates a gamepad. `strength` is from 0 to 1.
    void rumble(int pad, double strength);

private:
    std::unique_ptr<Gamepads> pads_;
    // The modifier keys at the current event. SDL only gives their state after the last event in its queue.
    unsigned modifiers_ = 0;
};

}  // namespace fox
