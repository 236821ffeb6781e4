#pragma once

#include <algorithm>

#include "platform/happenings.hpp"

namespace fox {

enum class MenuStep { up, down, left, right, choose, back };

// What one happening means. A press can be an action for the fox and a step for a menu: the screen takes its pick.
struct Intent {
    std::vector<Action> begun;
    std::vector<Action> ended;
    std::optional<MenuStep> step;
    std::optional<Request> request;
    std::optional<Happenings::Pointer> pointer;
    Control pressed;
    std::string dropped_file;

    bool begins(Action action) const { return std::ranges::count(begun, action) > 0; }
    bool is_a_click() const { return pointer && pointer->act == Happenings::Pointer::Act::press; }
};

}  // namespace fox
