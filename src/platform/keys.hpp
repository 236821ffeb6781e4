#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/input.hpp"

namespace fox {

// What the player can ask of the program, as opposed to the fox.
enum class Request { close, quit, pause, overlay, freeze, step, slow, full_screen, next_room, hide, repaint };

// What happened at the keyboard and to the window since the last look.
struct Happenings {
    struct ButtonChange {
        Button button;
        bool down;
    };

    std::vector<ButtonChange> buttons;
    std::vector<Request> requests;
};

// Needs an open Window.
Happenings poll_happenings();
// Returns early if something happens.
void wait_for_happenings(double seconds);

// Keys go by position, so these follow the keyboard's layout once a Window is open.
std::array<std::string, button_names.size()> button_key_names();

}  // namespace fox
