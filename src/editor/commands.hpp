#pragma once

#include "editor/desk.hpp"

namespace fox {

// The menus, the shortcuts and the help sheet are all made from these.
struct Command {
    std::string_view menu;  // None for one that only has its keys.
    const char* name;
    std::string_view keys;  // "Ctrl+Shift+Z"
    std::function<void(Desk&)> run;
    std::function<bool(const Desk&)> is_on;
    std::function<bool(const Desk&)> is_possible;
    bool repeats = false;
};

const std::vector<Command>& all_commands();
const Command* command_for(std::string_view keys);

}  // namespace fox
