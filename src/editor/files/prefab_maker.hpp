#pragma once

#include "editor/document/edit_session.hpp"

namespace fox {

// Returns the path, beside the level, of the prefab of this name. It is empty if the name cannot be a file's.
std::filesystem::path prefab_path(const EditSession& session, const std::string& name);

// Writes the selection to that file, which is replaced if it exists, and puts one placing of it where the selection
// was. Links to and from the rest of the level are kept. Returns the reason, as a sentence, if it changed nothing.
std::optional<std::string> make_prefab_of_selection(EditSession& session, const std::string& name);

}  // namespace fox
