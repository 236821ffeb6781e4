#include "platform/keys.hpp"

#include <SDL.h>

namespace fox {
namespace {

// In the order of Button.
constexpr std::array<SDL_Scancode, button_names.size()> button_keys{
    SDL_SCANCODE_LEFT,  SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP, SDL_SCANCODE_DOWN,
    SDL_SCANCODE_SPACE, SDL_SCANCODE_A,     SDL_SCANCODE_S,  SDL_SCANCODE_R,
};

// These go by their letter, which is how the screen names them.
constexpr std::array<std::pair<SDL_Keycode, Request>, 8> request_keys{{
    {SDLK_ESCAPE, Request::pause},
    {SDLK_q, Request::quit},
    {SDLK_F1, Request::overlay},
    {SDLK_p, Request::freeze},
    {SDLK_n, Request::step},
    {SDLK_m, Request::slow},
    {SDLK_F11, Request::full_screen},
    {SDLK_TAB, Request::next_room},
}};

void note_key(const SDL_KeyboardEvent& key, Happenings& happenings) {
    const bool down = key.state == SDL_PRESSED;
    for (size_t button = 0; button < button_keys.size(); ++button) {
        if (key.keysym.scancode == button_keys[button] && key.repeat == 0)
            happenings.buttons.push_back({static_cast<Button>(button), down});
    }
    for (const auto& [code, request] : request_keys) {
        const bool counts = down && (key.repeat == 0 || request == Request::step);
        if (counts && key.keysym.sym == code) happenings.requests.push_back(request);
    }
}

}  // namespace

Happenings poll_happenings() {
    Happenings happenings;
    SDL_Event event;
    while (SDL_PollEvent(&event) != 0) {
        if (event.type == SDL_QUIT) happenings.requests.push_back(Request::close);
        if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) note_key(event.key, happenings);
        if (event.type != SDL_WINDOWEVENT) continue;
        const bool hides =
            event.window.event == SDL_WINDOWEVENT_MINIMIZED || event.window.event == SDL_WINDOWEVENT_HIDDEN;
        happenings.requests.push_back(hides ? Request::hide : Request::repaint);
    }
    return happenings;
}

void wait_for_happenings(double seconds) {
    SDL_WaitEventTimeout(nullptr, static_cast<int>(1000 * seconds));
}

std::array<std::string, button_names.size()> button_key_names() {
    std::array<std::string, button_names.size()> names;
    for (size_t button = 0; button < names.size(); ++button) {
        const SDL_Scancode key = button_keys[button];
        names[button] =
            SDL_WasInit(SDL_INIT_VIDEO) != 0 ? SDL_GetKeyName(SDL_GetKeyFromScancode(key)) : SDL_GetScancodeName(key);
    }
    return names;
}

}  // namespace fox
