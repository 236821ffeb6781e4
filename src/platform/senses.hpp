#pragma once

#include <memory>

#include "platform/happenings.hpp"

namespace fox {

class Pads;

// The keyboard, the mouse, the pads and the window's events.
class Senses {
public:
    Senses();
    Senses(const Senses&) = delete;
    Senses& operator=(const Senses&) = delete;
    ~Senses();

    // Looking for pads can take a while, so it is left until there is something on the screen.
    void find_pads();

    // From now on a closed terminal (SIGHUP) is a request to close, as SIGTERM is, and a closed pipe is only a failed
    // write. Either would otherwise end the program before it had saved.
    static void close_on_hangup();

    // The desktop counts in points, which may each be several of the picture's pixels.
    Happenings poll(Vec2 pixels_per_point);
    // Returns early if something happens.
    static void wait(double seconds);

    // Never in play, where an input method would swallow the letter keys.
    static void take_text(bool takes);
    static std::string clipboard();
    static void set_clipboard(const std::string& text);

    // As it is printed on the player's own keyboard, or on the pad that was last touched.
    std::string label_of(const Control& control) const;
    // The key that has this shortcut's letter on that keyboard.
    static Control key_of(Request shortcut);
    // From 0 to 1, on that pad.
    void rumble(double strength);

private:
    std::unique_ptr<Pads> pads_;
    unsigned modifiers_ = 0;  // As of the event in hand. SDL only has them as of the last in its queue.
};

}  // namespace fox
