#include "core/input/bindings.hpp"

#include <algorithm>
#include <tuple>

namespace fox {
namespace {

// The handiest controls come first. Each list is longer than the other actions can use up, and has no key with a fixed
// meaning, such as Q or P.
constexpr auto keys_for_grab = std::to_array<const char*>({
    "key:W", "key:E", "key:F", "key:C", "key:X", "key:Z", "key:V", "key:G", "key:T", "key:B", "key:J",
    "key:K", "key:L", "key:H", "key:U", "key:I", "key:O", "key:Y", "key:1", "key:2", "key:3", "key:4",
});
constexpr auto pad_controls_for_grab = std::to_array<const char*>({
    "pad:rightshoulder",
    "pad:+righttrigger",
    "pad:+lefttrigger",
    "pad:leftshoulder",
    "pad:y",
    "pad:x",
    "pad:b",
    "pad:a",
    "pad:rightstick",
    "pad:leftstick",
    "pad:+righty",
    "pad:-righty",
    "pad:+rightx",
    "pad:-rightx",
    "pad:back",
    "pad:start",
    "pad:dpup",
    "pad:dpdown",
    "pad:dpleft",
    "pad:dpright",
    "pad:-lefty",
    "pad:+lefty",
});

}  // namespace

InputBindings InputBindings::for_second_player() {
    // These are in the order of InputAction.
    constexpr std::array<std::pair<const char*, const char*>, action_names.size()> keys{{
        {"key:J", "key:Keypad 4"},
        {"key:L", "key:Keypad 6"},
        {"key:I", "key:Keypad 8"},
        {"key:K", "key:Keypad 5"},
        {"key:G", "key:Keypad 0"},
        {"key:F", "key:Keypad 7"},
        {"key:V", "key:Keypad 9"},
        {"key:T", "key:Keypad +"},
        {"key:Y", "key:Keypad -"},
        {"", ""},
        {"", ""},
    }};
    InputBindings bindings;
    for (size_t action = 0; action < keys.size(); ++action)
        std::tie(bindings.all[action][0], bindings.all[action][1]) = keys[action];
    return bindings;
}

KeyNames InputBindings::key_names(bool on_a_pad, const std::function<std::string(const ControlName&)>& label_of) const {
    const size_t first = on_a_pad ? first_pad_slot : 0;
    KeyNames names;
    for (size_t action = 0; action < all.size(); ++action) {
        const ControlName& control = all[action][all[action][first].empty() ? first + 1 : first];
        names[action] = control.empty() ? "(unbound)" : label_of(control);
    }
    return names;
}

std::vector<InputAction> InputBindings::actions_of(const ControlName& control) const {
    std::vector<InputAction> actions;
    for (size_t action = 0; action < all.size() && !control.empty(); ++action) {
        if (std::ranges::count(all[action], control) > 0 ||
            control == touch_control_for(static_cast<InputAction>(action)))
            actions.push_back(static_cast<InputAction>(action));
    }
    return actions;
}

void InputBindings::bind(InputAction action, size_t slot, const ControlName& control) {
    Slots& slots = all[static_cast<size_t>(action)];
    ControlName& other = slots[slot ^ 1U];
    if (other == control) return slots[slot].swap(other);
    slots[slot] = slots[slot] == control && !other.empty() ? "" : control;
}

void InputBindings::give_grab_free_controls() {
    Slots& slots = all[static_cast<size_t>(InputAction::grab)];
    slots = {};
    const auto first_free = [&](const auto& controls) -> ControlName {
        const auto found = std::ranges::find_if(controls, [&](const char* name) { return actions_of(name).empty(); });
        return found == controls.end() ? "" : *found;
    };
    slots[0] = first_free(keys_for_grab);
    slots[first_pad_slot] = first_free(pad_controls_for_grab);
    const ControlName spare = InputBindings{}.of(InputAction::grab)[first_pad_slot + 1];
    if (actions_of(spare).empty()) slots[first_pad_slot + 1] = spare;
}

}  // namespace fox
