#include "core/input/bindings.hpp"

#include <algorithm>

namespace fox {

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
        if (std::ranges::count(all[action], control) > 0) actions.push_back(static_cast<InputAction>(action));
    }
    return actions;
}

void InputBindings::bind(InputAction action, size_t slot, const ControlName& control) {
    Slots& slots = all[static_cast<size_t>(action)];
    ControlName& other = slots[slot ^ 1U];
    if (other == control) return slots[slot].swap(other);
    slots[slot] = slots[slot] == control && !other.empty() ? "" : control;
}

}  // namespace fox
