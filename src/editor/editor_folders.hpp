#pragma once

#include <filesystem>

namespace fox {

struct EditorFolders {
    std::filesystem::path assets;
    std::filesystem::path shipped_levels;
    std::filesystem::path own_levels;
    std::filesystem::path drafts;
    // The PATH of `tumblefox edit PATH`. It is edited in place even if it is one of the game's own files.
    std::filesystem::path named_level;
};

}  // namespace fox
