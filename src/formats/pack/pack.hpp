#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "formats/json/json_document.hpp"

// Reads and writes pack.json, the manifest of a pack. docs/packs.md describes the file.
namespace fox {

inline constexpr int pack_format = 1;
inline constexpr size_t most_pack_levels = 200;
inline constexpr int longest_pack_name = 80;  // In characters. It limits the author's name too.

// One way in which a level opens: by passing an earlier level, or by finding golden leaves in its world.
struct PackLink {
    std::string level;       // The id of that level. It is empty in a link that asks for leaves.
    bool is_secret = false;  // If this is true, only that level's secret exit counts.
    int leaves = 0;

    friend bool operator==(const PackLink&, const PackLink&) = default;
};

// One entry of a pack's list of levels.
struct PackLevel {
    std::string id;
    std::string file;   // Every path counts from the pack's folder, and has "/" between its parts.
    std::string world;  // The page of the map that shows the level.
    bool is_bonus = false;
    int leaves_needed = 0;  // The level stays shut until this many golden leaves are found in its world.
    // Any one of these opens the level, and an empty list leaves it open. Without a list, it follows the last level
    // before it that is not a bonus.
    std::optional<std::vector<PackLink>> after;
    std::string source_text;  // The entry as it was read. Writing it again keeps its unknown keys and comments.
};

struct Pack {
    std::string id;
    std::string name;
    std::string author;
    std::string picture;  // The PNG that the list of levels shows. If it is empty, the first level is drawn.
    std::string map;      // The map's JSON file. If it is empty, the levels are shown as a list.
    std::vector<PackLevel> levels;
    std::string source_text;  // The whole file as it was read.

    // Returns the links that open a level, with the default filled in.
    std::vector<PackLink> links_to(size_t index) const;
};

// Ids become the names of files, so they have only characters that every file system tells apart.
bool is_valid_id(std::string_view id);
// Returns a valid id that resembles a name, such as "autumn-walk" for "Autumn Walk".
std::string id_from_name(std::string_view name);

// Returns as much as could be read, so that an editor can mend it. It is fit to play only if no error was reported. The
// files that it names are looked for in `folder`, unless that is empty.
Pack read_manifest(const JsonDocument& document, const std::filesystem::path& folder, Diagnostics& diagnostics);

// Reads the folder's pack.json as read_manifest() does. Returns nothing only if that file is missing or is not JSON.
std::optional<Pack> load_manifest(const std::filesystem::path& folder, Diagnostics& diagnostics);

// Returns the text of pack.json. Whatever `source_text` holds and has not been changed stays as it was written.
std::string manifest_text(const Pack& pack);

bool save_manifest(const Pack& pack, const std::filesystem::path& folder, Diagnostics& diagnostics);

// Returns those of a level's stored runs and route that exist.
std::vector<std::filesystem::path> runs_beside(const std::filesystem::path& level);

}  // namespace fox
