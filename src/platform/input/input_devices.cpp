#include "platform/input/input_devices.hpp"

#include <SDL.h>

#include <algorithm>

#include "core/math/transform.hpp"
#include "platform/input/gamepads.hpp"
#include "platform/os/browser.hpp"
#include "platform/os/os.hpp"
#include "platform/sdl_handle.hpp"

namespace fox {
namespace {

using Pointer = InputEvents::Pointer;

// Shortcuts follow a key's letter and not its position, because the screen names them by letter.
constexpr std::array<std::pair<SDL_Keycode, AppRequest>, 8> shortcuts{{
    {SDLK_q, AppRequest::quit},
    {SDLK_F1, AppRequest::toggle_overlay},
    {SDLK_F2, AppRequest::edit},
    {SDLK_p, AppRequest::freeze},
    {SDLK_n, AppRequest::step},
    {SDLK_m, AppRequest::slow_motion},
    {SDLK_F11, AppRequest::full_screen},
    {SDLK_TAB, AppRequest::next_room},
}};

// A keyboard for a non-Latin script also has the Latin letters printed on it, where a US keyboard has them.
SDL_Keycode latin_letter(const SDL_Keysym& key) {
    const bool is_non_latin = key.sym > 0x24f && key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    return is_non_latin ? SDLK_a + (key.scancode - SDL_SCANCODE_A) : key.sym;
}

// SDL capitalises only a to z. This handles accented Latin, Greek and Cyrillic letters.
SDL_Keycode upper_case_key(SDL_Keycode letter) {
    const bool is_lower_case = (letter >= 0xe0 && letter <= 0xfe && letter != 0xf7) ||
                               (letter >= 0x3b1 && letter <= 0x3c9 && letter != 0x3c2) ||
                               (letter >= 0x430 && letter <= 0x44f);
    return is_lower_case ? letter - 0x20 : letter;
}

void add_key_change(const SDL_KeyboardEvent& key, InputEvents& events) {
    const std::string name = SDL_GetScancodeName(key.keysym.scancode);
    InputEvents::Change change{"key:" + name, key.state == SDL_PRESSED ? 1.0 : 0.0};
    for (const auto& [code, request] : shortcuts) {
        // A page is left by closing it.
        if (browser::is_present && request == AppRequest::quit) continue;
        if (latin_letter(key.keysym) == code) change.shortcut = request;
    }
    if (!name.empty() && (key.repeat == 0 || change.shortcut == AppRequest::step)) events.changes.push_back(change);
}

AppRequest request_of(const SDL_WindowEvent& window) {
    switch (window.event) {
        case SDL_WINDOWEVENT_MINIMIZED:
        case SDL_WINDOWEVENT_HIDDEN:
        case SDL_WINDOWEVENT_FOCUS_LOST:
            return AppRequest::focus_lost;
        case SDL_WINDOWEVENT_FOCUS_GAINED:
            return AppRequest::focus_gained;
        default:
            return AppRequest::repaint;
    }
}

// SDL also reports a finger as a mouse. That suits the editor, but the menus tell a tap from a drag for themselves.
std::optional<Pointer> pointer_of(const SDL_Event& event) {
    if (event.type == SDL_MOUSEMOTION && event.motion.which != SDL_TOUCH_MOUSEID)
        return Pointer{Pointer::Type::move, {1.0 * event.motion.x, 1.0 * event.motion.y}};
    if (event.type == SDL_MOUSEWHEEL && event.wheel.y != 0)
        return Pointer{event.wheel.y > 0 ? Pointer::Type::wheel_up : Pointer::Type::wheel_down};
    if (event.type != SDL_MOUSEBUTTONDOWN && event.type != SDL_MOUSEBUTTONUP) return std::nullopt;
    if (event.button.which == SDL_TOUCH_MOUSEID) return std::nullopt;
    const Vec2 at{1.0 * event.button.x, 1.0 * event.button.y};
    const bool is_down = event.type == SDL_MOUSEBUTTONDOWN;
    if (event.button.button == SDL_BUTTON_LEFT)
        return Pointer{is_down ? Pointer::Type::press : Pointer::Type::release, at};
    if (event.button.button == SDL_BUTTON_RIGHT && is_down) return Pointer{Pointer::Type::press_back, at};
    return std::nullopt;
}

std::optional<UiEvent> ui_event_of(const SDL_Event& event) {
    using enum UiEvent::Type;
    using Button = UiEvent::Button;
    switch (event.type) {
        case SDL_MOUSEMOTION:
            return UiEvent{move, {1.0 * event.motion.x, 1.0 * event.motion.y}};
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            if (event.button.button > SDL_BUTTON_RIGHT) return std::nullopt;
            return UiEvent{event.button.state == SDL_PRESSED ? press : release,
                           {1.0 * event.button.x, 1.0 * event.button.y},
                           event.button.button == SDL_BUTTON_LEFT    ? Button::left
                           : event.button.button == SDL_BUTTON_RIGHT ? Button::right
                                                                     : Button::middle};
        case SDL_MOUSEWHEEL:
            return UiEvent{wheel, {event.wheel.preciseX, event.wheel.preciseY}};
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            return UiEvent{.type = event.key.state == SDL_PRESSED ? key_down : key_up,
                           .text = SDL_GetKeyName(latin_letter(event.key.keysym)),
                           .is_repeat = event.key.repeat != 0};
        case SDL_TEXTINPUT:
            return UiEvent{.type = text, .text = event.text.text};
        default:
            return event.type == SDL_WINDOWEVENT && request_of(event.window) == AppRequest::focus_lost
                       ? std::optional(UiEvent{focus_lost})
                       : std::nullopt;
    }
}

// A laptop's touch pad reports fingers too, and is left out.
std::optional<InputEvents::Finger> finger_of(const SDL_Event& event, Vec2 size_px) {
    using enum InputEvents::Finger::Type;
    if (event.type != SDL_FINGERDOWN && event.type != SDL_FINGERMOTION && event.type != SDL_FINGERUP)
        return std::nullopt;
    if (SDL_GetTouchDeviceType(event.tfinger.touchId) != SDL_TOUCH_DEVICE_DIRECT) return std::nullopt;
    return InputEvents::Finger{event.type == SDL_FINGERDOWN ? touch
                               : event.type == SDL_FINGERUP ? lift
                                                            : move,
                               event.tfinger.fingerId,
                               {event.tfinger.x * size_px.x, event.tfinger.y * size_px.y}};
}

void add_page_events(InputEvents& events) {
    using enum browser::PageEvent::Type;
    for (auto& [type, text] : browser::take_events()) {
        if (type == left_full_screen) {
            // A browser takes Esc to leave the full screen, and the player may have meant to pause.
            events.requests.insert(events.requests.end(), {AppRequest::full_screen, AppRequest::focus_lost});
        } else {
            (type == message ? events.messages : events.dropped_files).push_back(std::move(text));
        }
    }
}

}  // namespace

InputDevices::InputDevices() : pads_(std::make_unique<Gamepads>()) {}
InputDevices::~InputDevices() = default;

void InputDevices::find_gamepads() {
    pads_->start();
}

InputEvents InputDevices::poll(Vec2 size_px, Vec2 pixels_per_point) {
    InputEvents events;
    add_page_events(events);
    if (os::take_hangup()) events.requests.push_back(AppRequest::close);
    SDL_Event event;
    while (SDL_PollEvent(&event) != 0) {
        if (event.type == SDL_QUIT) events.requests.push_back(AppRequest::close);
        if (event.type == SDL_KEYMAPCHANGED) events.requests.push_back(AppRequest::repaint);
        if (event.type == SDL_WINDOWEVENT) events.requests.push_back(request_of(event.window));
        if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) add_key_change(event.key, events);
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
            const Handle<char, SDL_free> dropped(event.drop.file);
            if (event.type == SDL_DROPFILE) events.dropped_files.emplace_back(dropped.get());
        }
        if (auto pointer = pointer_of(event)) {
            pointer->at_px = {pointer->at_px.x * pixels_per_point.x, pointer->at_px.y * pixels_per_point.y};
            events.pointer.push_back(*pointer);
        }
        if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) modifiers_ = event.key.keysym.mod;
        if (auto ui_event = ui_event_of(event)) {
            if (ui_event->type != UiEvent::Type::wheel)
                ui_event->at_px = Transform::scaling(pixels_per_point.x, pixels_per_point.y)(ui_event->at_px);
            ui_event->ctrl = (modifiers_ & (KMOD_CTRL | KMOD_GUI)) != 0;
            ui_event->shift = (modifiers_ & KMOD_SHIFT) != 0;
            ui_event->alt = (modifiers_ & KMOD_ALT) != 0;
            events.ui_events.push_back(std::move(*ui_event));
        }
        if (const auto finger = finger_of(event, size_px)) events.fingers.push_back(*finger);
        pads_->handle_event(event, events);
    }
    return events;
}

void InputDevices::enable_text_input(bool enabled) {
    if (enabled != (SDL_IsTextInputActive() == SDL_TRUE)) enabled ? SDL_StartTextInput() : SDL_StopTextInput();
}

std::string InputDevices::clipboard() {
    return Handle<char, SDL_free>(SDL_GetClipboardText()).get();
}

void InputDevices::set_clipboard(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

void InputDevices::wait(double seconds) {
    SDL_WaitEventTimeout(nullptr, static_cast<int>(1000 * seconds));
}

std::string InputDevices::label_of(const ControlName& control) const {
    const std::string name = control.substr(control.find(':') + 1);
    if (is_on_a_pad(control)) return pads_->label_of(name);
    if (name == "Escape") return "Esc";
    const SDL_Scancode position = SDL_GetScancodeFromName(name.c_str());
    const std::string on_this_layout =
        SDL_WasInit(SDL_INIT_VIDEO) != 0 ? SDL_GetKeyName(upper_case_key(SDL_GetKeyFromScancode(position))) : "";
    return on_this_layout.empty() ? name : on_this_layout;
}

ControlName InputDevices::key_of(AppRequest shortcut) {
    const SDL_Keycode letter =
        std::ranges::find(shortcuts, shortcut, &std::pair<SDL_Keycode, AppRequest>::second)->first;
    const SDL_Scancode position = SDL_GetScancodeFromKey(letter);
    // A non-Latin keyboard has the letter where a US keyboard does, and SDL names positions after the US layout.
    return std::string("key:") +
           (position == SDL_SCANCODE_UNKNOWN ? SDL_GetKeyName(letter) : SDL_GetScancodeName(position));
}

void InputDevices::rumble(int pad, double strength) {
    pads_->rumble(pad, strength);
}

}  // namespace fox
