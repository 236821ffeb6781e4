#pragma once

#include "editor/editor_state.hpp"

namespace fox {

// An action that the author can ask for. The menus, the shortcuts and the help dialog are all built from these.
struct EditorMenuCommand {
    std::string_view menu;  // Empty if the command has only a shortcut.
    const char* name;
    std::string_view keys;  // For example "Ctrl+Shift+Z".
    std::function<void(EditorState&)> run;
    std::function<bool(const EditorState&)> is_on;
    std::function<bool(const EditorState&)> is_enabled;
    // Whether holding the keys runs the command again.
    bool repeats = false;
};

const std::vector<EditorMenuCommand>& all_commands();
// Returns null if no command has this shortcut.
const EditorMenuCommand* command_for(std::string_view keys);

}  // namespace fox
