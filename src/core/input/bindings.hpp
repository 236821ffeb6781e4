#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/input/input.hpp"

namespace fox {

// The actions that a key or a gamepad control can be bound to. The first nine match Button, in the same order.
enum class InputAction : uint8_t { left, right, up, down, jump, shoot, bounce, grab, reset, rewind, pause };
inline constexpr std::array<std::string_view, 11> action_names{"left",   "right", "up",    "down",   "jump", "shoot",
                                                               "bounce", "grab",  "reset", "rewind", "pause"};

inline std::optional<Button> button_of(InputAction action) {
    return action <= InputAction::reset ? std::optional(static_cast<Button>(action)) : std::nullopt;
}

// Names a control: "key:" followed by SDL's name for the key's position, or "pad:" followed by SDL's name for a button
// or for one direction of an axis. An on-screen control is "touch:" followed by its action's name, and cannot be
// rebound.
using ControlName = std::string;

inline bool is_on_a_pad(const ControlName& control) {
    return control.starts_with("pad:");
}

enum class InputDevice { keyboard, pad, touch_screen };

inline InputDevice device_of(const ControlName& control) {
    return is_on_a_pad(control)            ? InputDevice::pad
           : control.starts_with("touch:") ? InputDevice::touch_screen
                                           : InputDevice::keyboard;
}

inline ControlName touch_control_for(InputAction action) {
    return "touch:" + std::string(action_names[static_cast<size_t>(action)]);
}

// The name of the key or the button to show for each InputAction.
using KeyNames = std::array<std::string, action_names.size()>;

// The controls that are bound to each action. An action has two keyboard slots and two gamepad slots.
struct InputBindings {
    static constexpr std::array<std::string_view, 4> slot_names{"key", "other_key", "pad", "other_pad"};
    static constexpr size_t first_pad_slot = 2;
    using Slots = std::array<ControlName, slot_names.size()>;

    std::array<Slots, action_names.size()> all{{
        {"key:Left", "", "pad:-leftx", "pad:dpleft"},
        {"key:Right", "", "pad:+leftx", "pad:dpright"},
        {"key:Up", "", "pad:-lefty", "pad:dpup"},
        {"key:Down", "", "pad:+lefty", "pad:dpdown"},
        {"key:Space", "", "pad:a", ""},
        {"key:A", "", "pad:x", ""},
        {"key:S", "", "pad:b", "pad:y"},
        // Shift would be handy to hold, but Windows offers its sticky keys after five presses of it.
        {"key:W", "", "pad:rightshoulder", "pad:+righttrigger"},
        {"key:R", "", "pad:back", ""},
        {"key:D", "", "pad:leftshoulder", ""},
        {"key:Escape", "", "pad:start", ""},
    }};

    // Her keys lie between the first player's hands, or on the keypad. Her gamepad's controls are the same as his.
    static InputBindings for_second_player();

    const Slots& of(InputAction action) const { return all[static_cast<size_t>(action)]; }
    // Returns the label of each action's first control on the gamepad or on the keyboard.
    KeyNames key_names(bool on_a_pad, const std::function<std::string(const ControlName&)>& label_of) const;
    // Returns the actions that use the control. More than one means a conflict.
    std::vector<InputAction> actions_of(const ControlName& control) const;
    // Puts the control in the slot. Binding the same control again empties the slot, unless that would leave the action
    // with no control on that device.
    void bind(InputAction action, size_t slot, const ControlName& control);
    // Gives Grab those of its default controls that no other action uses, or else the handiest ones that are free. This
    // is for bindings that were stored without it.
    void give_grab_free_controls();

    friend bool operator==(const InputBindings&, const InputBindings&) = default;
};

}  // namespace fox
