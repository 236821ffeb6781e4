#pragma once

#include <algorithm>

#include "platform/input/input_events.hpp"

namespace fox {

enum class MenuStep { up, down, left, right, choose, back };

// What one input event means. A press can be both an action for the hero and a step for a menu, and the screen chooses
// which to use.
struct MappedInputEvent {
    std::vector<InputAction> begun;
    std::vector<InputAction> ended;
    std::optional<MenuStep> step;
    std::optional<AppRequest> request;
    std::optional<InputEvents::Pointer> pointer;
    ControlName pressed;  // The key or button that went down, if one did.
    std::string dropped_file;
    int player = 0;  // The player whose actions these are.

    bool begins(InputAction action) const { return std::ranges::count(begun, action) > 0; }
    bool is_a_click() const { return pointer && pointer->type == InputEvents::Pointer::Type::press; }
};

}  // namespace fox
