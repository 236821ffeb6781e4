#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "formats/json/json_value_reader.hpp"

// Finds the files that a level or a pack brings with it. They may be a stranger's, so no name may lead out of the pack,
// or out of the level's folder if the level is in no pack.
namespace fox {

inline constexpr std::string_view manifest_name = "pack.json";
inline constexpr int most_path_parts = 8;
inline constexpr size_t longest_path_bytes = 240;

// Returns whether the folder has a pack.json. A level that merely has that name does not count.
bool has_manifest(const std::filesystem::path& folder);

// Returns the nearest folder at or above this one that has a pack.json, or an empty path if there is none.
std::filesystem::path find_pack_folder(const std::filesystem::path& folder);

// Symbolic links are resolved first, so a link cannot lead out of the folder either.
bool is_inside(const std::filesystem::path& file, const std::filesystem::path& folder);

// Returns the file's path from the folder, with "/" between its parts. It follows no link.
std::string path_within(const std::filesystem::path& file, const std::filesystem::path& folder);

// Looks up files by the names that JSON values give, and lists the ones that it has found.
class OwnFiles {
public:
    OwnFiles() = default;
    explicit OwnFiles(const std::filesystem::path& level_folder);
    static OwnFiles of_pack(const std::filesystem::path& folder);

    const std::filesystem::path& level_folder() const { return level_folder_; }
    // This is empty for a level that is in no pack.
    const std::filesystem::path& pack_folder() const { return pack_folder_; }

    // Returns the file that `name` gives the path of, counting from `folder`. `noun` is for the error, as in "picture".
    std::optional<std::filesystem::path> find(const JsonValueReader& name, const std::filesystem::path& folder,
                                              std::string_view noun);
    // Lists a file that was found by a rule instead of by its path. Returns false after reporting why it cannot be
    // used.
    bool add(const std::filesystem::path& file, Diagnostics& diagnostics);

    // These are the files that a reload watches, and that an export writes.
    const std::vector<std::filesystem::path>& found() const { return found_; }

private:
    void remember(const std::filesystem::path& file);
    const std::filesystem::path& boundary() const { return pack_folder_.empty() ? level_folder_ : pack_folder_; }

    std::filesystem::path level_folder_;
    std::filesystem::path pack_folder_;
    std::vector<std::filesystem::path> found_;
};

}  // namespace fox
