#pragma once

#include <SDL.h>

#include <map>

#include "platform/handles.hpp"
#include "platform/happenings.hpp"

namespace fox {

// Opens pads as they come, and names their controls. One that SDL has no mapping for is taken to have a stick in its
// first two axes, a cross in its hat and its buttons in the usual order, so that it can work the menus and be rebound.
class Pads {
public:
    Pads() = default;
    Pads(const Pads&) = delete;
    Pads& operator=(const Pads&) = delete;
    ~Pads();

    void start();
    void note(const SDL_Event& event, Happenings& happenings);
    std::string label_of(const std::string& name) const;
    void rumble(double strength);

private:
    struct Pad {
        Handle<SDL_Joystick, SDL_JoystickClose> joystick;
        Handle<SDL_GameController, SDL_GameControllerClose> mapped;
    };

    void open(int index);
    void note_unmapped(const SDL_Event& event, Happenings& happenings);
    void report(SDL_JoystickID pad, const std::string& name, double amount, Happenings& happenings);

    std::map<SDL_JoystickID, Pad> pads_;
    SDL_JoystickID last_touched_ = -1;
    bool is_started_ = false;
};

}  // namespace fox
