#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace fox {

// Decides which files the editor may replace.

// The folders that the editor reads and writes.
struct EditorFolders {
    std::filesystem::path assets;
    std::filesystem::path shipped_levels;
    std::filesystem::path custom_levels;
    std::filesystem::path drafts;
    // The PATH of `tumblefox edit PATH`. It is edited in place even if it is one of the game's own files.
    std::filesystem::path named_level;
    std::filesystem::path recent_levels = {};  // The file that lists them. If this is empty, no list is kept.
};

// Returns the absolute path with its links followed. The file need not exist, and an empty path stays empty.
std::filesystem::path real_path(const std::filesystem::path& path);
bool is_under(const std::filesystem::path& file, const std::filesystem::path& folder);
// Whether anything has that name, even a broken link.
bool is_path_taken(const std::filesystem::path& path);
bool is_a_level(const std::filesystem::path& file);

// Each returns a sentence that says why not, or nothing if the file may be written.
std::optional<std::string> why_not_write_level(const std::filesystem::path& file, const EditorFolders& folders);
std::optional<std::string> why_not_write_run(const std::filesystem::path& file, const EditorFolders& folders);

}  // namespace fox
