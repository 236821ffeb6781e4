#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/input.hpp"

namespace fox {

// What a key or a pad can be made to do. The first are the fox's buttons, in their order.
enum class Action : uint8_t { left, right, up, down, jump, shoot, bounce, reset, rewind, pause };
inline constexpr std::array<std::string_view, 10> action_names{"left",  "right",  "up",    "down",   "jump",
                                                               "shoot", "bounce", "reset", "rewind", "pause"};

inline std::optional<Button> button_of(Action action) {
    return action <= Action::reset ? std::optional(static_cast<Button>(action)) : std::nullopt;
}

// A control is "key:" and SDL's name of the key's position, or "pad:" and its name of a button or of half an axis.
using Control = std::string;

inline bool is_on_a_pad(const Control& control) {
    return control.starts_with("pad:");
}

// The name of the key or the button to show for each Action.
using KeyNames = std::array<std::string, action_names.size()>;

struct Bindings {
    static constexpr std::array<std::string_view, 4> slot_names{"key", "other_key", "pad", "other_pad"};
    static constexpr size_t first_pad_slot = 2;
    using Slots = std::array<Control, slot_names.size()>;

    std::array<Slots, action_names.size()> all{{
        {"key:Left", "", "pad:-leftx", "pad:dpleft"},
        {"key:Right", "", "pad:+leftx", "pad:dpright"},
        {"key:Up", "", "pad:-lefty", "pad:dpup"},
        {"key:Down", "", "pad:+lefty", "pad:dpdown"},
        {"key:Space", "", "pad:a", ""},
        {"key:A", "", "pad:x", ""},
        {"key:S", "", "pad:b", "pad:y"},
        {"key:R", "", "pad:back", ""},
        {"key:D", "", "pad:leftshoulder", ""},
        {"key:Escape", "", "pad:start", ""},
    }};

    const Slots& of(Action action) const { return all[static_cast<size_t>(action)]; }
    // Of each action's first control on that device.
    KeyNames names(bool on_a_pad, const std::function<std::string(const Control&)>& label_of) const;
    // More than one is a conflict.
    std::vector<Action> actions_of(const Control& control) const;
    // The same control again empties the slot, unless the action would be left with none on that device.
    void bind(Action action, size_t slot, const Control& control);

    friend bool operator==(const Bindings&, const Bindings&) = default;
};

}  // namespace fox
