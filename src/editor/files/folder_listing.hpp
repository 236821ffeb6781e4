#pragma once

#include <filesystem>
#include <string>
#include <vector>

// What the dialogs that choose a file need from the disk.
namespace fox {

struct FolderListing {
    static constexpr size_t most_entries = 5000;

    std::filesystem::path folder;
    std::vector<std::string> folders;
    std::vector<std::string> files;
    std::string problem;  // A sentence that says why the list is empty or incomplete.
};

// Lists the folders, and the files that have the ending in any letter case. Hidden names and prefabs are left out.
FolderListing list_folder(const std::filesystem::path& folder, std::string_view ending);

// Turns what was typed into a path. It counts from `folder`, unless it is absolute or begins with "~/".
std::filesystem::path typed_path(const std::string& typed, const std::filesystem::path& folder);

// Returns the levels that were last opened or saved and still exist, the latest first. `list` has a path on each line.
std::vector<std::filesystem::path> recent_levels(const std::filesystem::path& list);
// A failure is not reported, because the list is only a convenience.
void add_recent_level(const std::filesystem::path& list, const std::filesystem::path& level);

}  // namespace fox
