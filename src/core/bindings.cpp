#include "core/bindings.hpp"

#include <algorithm>

namespace fox {

KeyNames Bindings::names(bool on_a_pad, const std::function<std::string(const Control&)>& label_of) const {
    const size_t first = on_a_pad ? first_pad_slot : 0;
    KeyNames names;
    for (size_t action = 0; action < all.size(); ++action) {
        const Control& control = all[action][all[action][first].empty() ? first + 1 : first];
        names[action] = control.empty() ? "(unbound)" : label_of(control);
    }
    return names;
}

std::vector<Action> Bindings::actions_of(const Control& control) const {
    std::vector<Action> actions;
    for (size_t action = 0; action < all.size() && !control.empty(); ++action) {
        if (std::ranges::count(all[action], control) > 0) actions.push_back(static_cast<Action>(action));
    }
    return actions;
}

void Bindings::bind(Action action, size_t slot, const Control& control) {
    Slots& slots = all[static_cast<size_t>(action)];
    Control& other = slots[slot ^ 1U];
    if (other == control) return slots[slot].swap(other);
    slots[slot] = slots[slot] == control && !other.empty() ? "" : control;
}

}  // namespace fox
