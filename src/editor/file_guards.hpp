#pragma once

#include <optional>
#include <string>

#include "editor/editor_folders.hpp"

// Decides which files the editor may replace.
namespace fox {

// A whole path with its links followed. The file need not exist, and an empty path stays empty.
std::filesystem::path real_path(const std::filesystem::path& path);
bool is_under(const std::filesystem::path& file, const std::filesystem::path& folder);
// Whether anything has that name, even a broken link.
bool is_taken(const std::filesystem::path& path);

// Each returns a sentence that says why not, or nothing if the file may be written.
std::optional<std::string> why_not_write_level(const std::filesystem::path& file, const EditorFolders& folders);
std::optional<std::string> why_not_write_run(const std::filesystem::path& file, const EditorFolders& folders);

}  // namespace fox
