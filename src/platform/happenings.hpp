#pragma once

#include <optional>

#include "core/bindings.hpp"
#include "core/desk_event.hpp"

namespace fox {

// What the player or the desktop can ask of the program, as opposed to the fox.
enum class Request {
    close,
    quit,
    overlay,
    edit,
    freeze,
    step,
    slow,
    full_screen,
    next_room,
    look_away,
    look_back,
    lose_pad,
    repaint
};

// What happened at the devices and to the window since the last look.
struct Happenings {
    struct Change {
        Control control;
        double amount = 1;  // From 0 to 1.
        int device = 0;
        std::optional<Request> shortcut;  // What it asks for if it is bound to nothing.
    };
    struct Pointer {
        enum class Act { move, press, release, press_back, wheel_up, wheel_down };
        Act act;
        Vec2 at_px;
    };

    std::vector<Change> changes;
    std::vector<Pointer> pointer;
    std::vector<Request> requests;
    std::vector<std::string> dropped_files;
    std::vector<DeskEvent> desk;  // Some of the same again.
};

}  // namespace fox
