#pragma once

#include "app/lobby.hpp"

namespace fox {

// Nothing, and an error, in a build that has no editor.
std::unique_ptr<Screen> editor_screen(Lobby& lobby, const ToEditor& way, Diagnostics& diagnostics);

}  // namespace fox
