#pragma once

#include "app/app_context.hpp"

namespace fox {

// Creates the editor's screen. Returns null and reports an error if the level cannot be opened or the build has no
// editor.
std::unique_ptr<Screen> editor_screen(AppContext& app, const OpenEditor& request, Diagnostics& diagnostics);

}  // namespace fox
