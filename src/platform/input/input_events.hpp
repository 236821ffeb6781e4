#pragma once

#include <optional>

#include "core/input/bindings.hpp"
#include "core/input/ui_event.hpp"

namespace fox {

// What the player or the desktop can ask of the program itself, as opposed to input that moves the hero.
enum class AppRequest {
    close,  // The window was closed, or the desktop told the program to end.
    quit,   // The quit key was pressed. Only some screens obey it.
    toggle_overlay,
    edit,
    freeze,  // Stops or resumes the simulation while the physics overlay is shown.
    step,    // Freezes the simulation and advances it by one tick.
    slow_motion,
    full_screen,
    next_room,
    focus_lost,
    focus_gained,
    gamepad_lost,
    repaint
};

// What happened to the input devices and the window since the last poll.
struct InputEvents {
    // A key, a button or an axis that was pressed, released or moved.
    struct Change {
        ControlName control;
        double amount = 1;  // How far the control is pressed, from 0 to 1.
        int device = 0;
        std::optional<AppRequest> shortcut;  // What the key requests if it is not bound to an action.
    };
    // A mouse event for the menus. `press_back` is a click of the right button.
    struct Pointer {
        enum class Type { move, press, release, press_back, wheel_up, wheel_down };
        Type type;
        Vec2 at_px;
    };

    // A finger on a touch screen.
    struct Finger {
        enum class Type { touch, move, lift };
        Type type;
        int64_t id;
        Vec2 at_px;
    };

    std::vector<Change> changes;
    std::vector<Pointer> pointer;
    std::vector<AppRequest> requests;
    std::vector<std::string> dropped_files;
    std::vector<UiEvent> ui_events;  // The keyboard and mouse events again, in the form that the editor takes.
    std::vector<Finger> fingers;
    std::vector<std::string> messages;  // Sentences for the player, from the page that the game runs in.
    std::vector<int> lost_pads;         // The `device` of each gamepad that was unplugged.
};

}  // namespace fox
