#include "platform/senses.hpp"

#include <SDL.h>

#include <algorithm>
#include <atomic>
#include <csignal>

#include "core/transform.hpp"
#include "platform/handles.hpp"
#include "platform/pads.hpp"

namespace fox {
namespace {

using Pointer = Happenings::Pointer;

std::atomic<bool> has_hung_up = false;

// These go by their letter, which is how the screen names them.
constexpr std::array<std::pair<SDL_Keycode, Request>, 8> shortcuts{{
    {SDLK_q, Request::quit},
    {SDLK_F1, Request::overlay},
    {SDLK_F2, Request::edit},
    {SDLK_p, Request::freeze},
    {SDLK_n, Request::step},
    {SDLK_m, Request::slow},
    {SDLK_F11, Request::full_screen},
    {SDLK_TAB, Request::next_room},
}};

// A keyboard of another script has the Latin letters printed too, where an American one has them.
SDL_Keycode latin_letter(const SDL_Keysym& key) {
    const bool is_foreign = key.sym > 0x24f && key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    return is_foreign ? SDLK_a + (key.scancode - SDL_SCANCODE_A) : key.sym;
}

// SDL does this only for a to z. These are the accented, the Greek and the Cyrillic letters.
SDL_Keycode capital(SDL_Keycode letter) {
    const bool is_small = (letter >= 0xe0 && letter <= 0xfe && letter != 0xf7) ||
                          (letter >= 0x3b1 && letter <= 0x3c9 && letter != 0x3c2) ||
                          (letter >= 0x430 && letter <= 0x44f);
    return is_small ? letter - 0x20 : letter;
}

void note_key(const SDL_KeyboardEvent& key, Happenings& happenings) {
    const std::string name = SDL_GetScancodeName(key.keysym.scancode);
    Happenings::Change change{"key:" + name, key.state == SDL_PRESSED ? 1.0 : 0.0};
    for (const auto& [code, request] : shortcuts) {
        if (latin_letter(key.keysym) == code) change.shortcut = request;
    }
    if (!name.empty() && (key.repeat == 0 || change.shortcut == Request::step)) happenings.changes.push_back(change);
}

Request request_of(const SDL_WindowEvent& window) {
    switch (window.event) {
        case SDL_WINDOWEVENT_MINIMIZED:
        case SDL_WINDOWEVENT_HIDDEN:
        case SDL_WINDOWEVENT_FOCUS_LOST:
            return Request::look_away;
        case SDL_WINDOWEVENT_FOCUS_GAINED:
            return Request::look_back;
        default:
            return Request::repaint;
    }
}

std::optional<Pointer> pointer_of(const SDL_Event& event) {
    if (event.type == SDL_MOUSEMOTION) return Pointer{Pointer::Act::move, {1.0 * event.motion.x, 1.0 * event.motion.y}};
    if (event.type == SDL_MOUSEWHEEL && event.wheel.y != 0)
        return Pointer{event.wheel.y > 0 ? Pointer::Act::wheel_up : Pointer::Act::wheel_down};
    if (event.type != SDL_MOUSEBUTTONDOWN && event.type != SDL_MOUSEBUTTONUP) return std::nullopt;
    const Vec2 at{1.0 * event.button.x, 1.0 * event.button.y};
    const bool is_down = event.type == SDL_MOUSEBUTTONDOWN;
    if (event.button.button == SDL_BUTTON_LEFT)
        return Pointer{is_down ? Pointer::Act::press : Pointer::Act::release, at};
    if (event.button.button == SDL_BUTTON_RIGHT && is_down) return Pointer{Pointer::Act::press_back, at};
    return std::nullopt;
}

std::optional<DeskEvent> desk_event_of(const SDL_Event& event) {
    using enum DeskEvent::Type;
    using Button = DeskEvent::Button;
    switch (event.type) {
        case SDL_MOUSEMOTION:
            return DeskEvent{move, {1.0 * event.motion.x, 1.0 * event.motion.y}};
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            if (event.button.button > SDL_BUTTON_RIGHT) return std::nullopt;
            return DeskEvent{event.button.state == SDL_PRESSED ? press : release,
                             {1.0 * event.button.x, 1.0 * event.button.y},
                             event.button.button == SDL_BUTTON_LEFT    ? Button::left
                             : event.button.button == SDL_BUTTON_RIGHT ? Button::right
                                                                       : Button::middle};
        case SDL_MOUSEWHEEL:
            return DeskEvent{wheel, {event.wheel.preciseX, event.wheel.preciseY}};
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            return DeskEvent{.type = event.key.state == SDL_PRESSED ? key_down : key_up,
                             .text = SDL_GetKeyName(latin_letter(event.key.keysym)),
                             .is_repeat = event.key.repeat != 0};
        case SDL_TEXTINPUT:
            return DeskEvent{.type = text, .text = event.text.text};
        default:
            return event.type == SDL_WINDOWEVENT && request_of(event.window) == Request::look_away
                       ? std::optional(DeskEvent{look_away})
                       : std::nullopt;
    }
}

}  // namespace

Senses::Senses() : pads_(std::make_unique<Pads>()) {}
Senses::~Senses() = default;

void Senses::find_pads() {
    pads_->start();
}

void Senses::close_on_hangup() {
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    // A game that was started with nohup goes on.
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN)
        static_cast<void>(std::signal(SIGHUP, [](int) { has_hung_up = true; }));
}

Happenings Senses::poll(Vec2 pixels_per_point) {
    Happenings happenings;
    if (has_hung_up.exchange(false)) happenings.requests.push_back(Request::close);
    SDL_Event event;
    while (SDL_PollEvent(&event) != 0) {
        if (event.type == SDL_QUIT) happenings.requests.push_back(Request::close);
        if (event.type == SDL_KEYMAPCHANGED) happenings.requests.push_back(Request::repaint);
        if (event.type == SDL_WINDOWEVENT) happenings.requests.push_back(request_of(event.window));
        if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) note_key(event.key, happenings);
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
            const Handle<char, SDL_free> dropped(event.drop.file);
            if (event.type == SDL_DROPFILE) happenings.dropped_files.emplace_back(dropped.get());
        }
        if (auto pointer = pointer_of(event)) {
            pointer->at_px = {pointer->at_px.x * pixels_per_point.x, pointer->at_px.y * pixels_per_point.y};
            happenings.pointer.push_back(*pointer);
        }
        if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) modifiers_ = event.key.keysym.mod;
        if (auto desk = desk_event_of(event)) {
            if (desk->type != DeskEvent::Type::wheel)
                desk->at_px = Transform::scaling(pixels_per_point.x, pixels_per_point.y)(desk->at_px);
            desk->ctrl = (modifiers_ & (KMOD_CTRL | KMOD_GUI)) != 0;
            desk->shift = (modifiers_ & KMOD_SHIFT) != 0;
            desk->alt = (modifiers_ & KMOD_ALT) != 0;
            happenings.desk.push_back(std::move(*desk));
        }
        pads_->note(event, happenings);
    }
    return happenings;
}

void Senses::take_text(bool takes) {
    if (takes != (SDL_IsTextInputActive() == SDL_TRUE)) takes ? SDL_StartTextInput() : SDL_StopTextInput();
}

std::string Senses::clipboard() {
    return Handle<char, SDL_free>(SDL_GetClipboardText()).get();
}

void Senses::set_clipboard(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

void Senses::wait(double seconds) {
    SDL_WaitEventTimeout(nullptr, static_cast<int>(1000 * seconds));
}

std::string Senses::label_of(const Control& control) const {
    const std::string name = control.substr(control.find(':') + 1);
    if (is_on_a_pad(control)) return pads_->label_of(name);
    if (name == "Escape") return "Esc";
    const SDL_Scancode position = SDL_GetScancodeFromName(name.c_str());
    const std::string on_this_layout =
        SDL_WasInit(SDL_INIT_VIDEO) != 0 ? SDL_GetKeyName(capital(SDL_GetKeyFromScancode(position))) : "";
    return on_this_layout.empty() ? name : on_this_layout;
}

Control Senses::key_of(Request shortcut) {
    const SDL_Keycode letter = std::ranges::find(shortcuts, shortcut, &std::pair<SDL_Keycode, Request>::second)->first;
    const SDL_Scancode position = SDL_GetScancodeFromKey(letter);
    // A keyboard of another script has it where an American one does, and SDL names positions after that one.
    return std::string("key:") +
           (position == SDL_SCANCODE_UNKNOWN ? SDL_GetKeyName(letter) : SDL_GetScancodeName(position));
}

void Senses::rumble(double strength) {
    pads_->rumble(strength);
}

}  // namespace fox
