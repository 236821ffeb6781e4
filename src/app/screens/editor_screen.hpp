#pragma once

#include "app/app_context.hpp"

namespace fox {

// Creates the editor's screen. Returns null and reports an error if the level cannot be opened or the build has no
// editor.
std::unique_ptr<Screen> editor_screen(AppContext& app, const OpenEditor& request, Diagnostics& diagnostics);

// Does what the editor has asked of a browser's worker, and prints its reports.
void run_editor_trial(const std::filesystem::path& request_file);

}  // namespace fox
