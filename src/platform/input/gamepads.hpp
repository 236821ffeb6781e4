#pragma once

#include <SDL.h>

#include <map>

#include "platform/input/input_events.hpp"
#include "platform/sdl_handle.hpp"

namespace fox {

// Opens gamepads as they are plugged in, and names their controls. If SDL has no mapping for a gamepad, its first two
// axes are taken as a stick, its hat as a D-pad, and its buttons in the usual order. That is enough to use the menus
// and rebind it.
class Gamepads {
public:
    Gamepads() = default;
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;
    ~Gamepads();

    void start();
    void handle_event(const SDL_Event& event, InputEvents& events);
    std::string label_of(const std::string& name) const;
    void rumble(SDL_JoystickID id, double strength);

private:
    struct Pad {
        Handle<SDL_Joystick, SDL_JoystickClose> joystick;
        Handle<SDL_GameController, SDL_GameControllerClose> controller;  // Null if SDL has no mapping for this gamepad.
    };

    void open(int index);
    void handle_unmapped_event(const SDL_Event& event, InputEvents& events);
    void add_change(SDL_JoystickID pad, const std::string& name, double amount, InputEvents& events);

    std::map<SDL_JoystickID, Pad> pads_;
    SDL_JoystickID last_touched_ = -1;
    bool is_started_ = false;
};

}  // namespace fox
