#pragma once

#include <deque>
#include <filesystem>
#include <map>

#include "formats/json/json_object_reader.hpp"
#include "formats/level/prefab_transform.hpp"

// Gathers a level's entries from its own file and from the prefabs that it places. docs/prefabs.md describes them.
namespace fox {

struct AssetContext;

inline constexpr std::string_view prefab_ending = ".prefab.json";
inline constexpr int deepest_prefab = 5;
inline constexpr size_t most_placings = 10'000;
inline constexpr size_t most_prefab_files = 500;
// These two count a prefab once for each of its placings.
inline constexpr size_t most_placed_entries = 200'000;
inline constexpr size_t most_placed_bytes = size_t{20} << 20U;

bool is_prefab_file(const std::filesystem::path& file);
// Returns the folder that holds the document's file.
std::filesystem::path folder_of(const JsonDocument& document);

// One copy of a prefab in a level. The level's own file counts as a placing that has no parent.
struct Placing {
    const Placing* parent = nullptr;
    PrefabTransform transform;
    // This goes before each id in the prefab, as in "east.". For a placing with no id it holds a zero byte, which no
    // file can write, so that nothing outside can name its objects.
    std::string id_prefix;
    std::filesystem::path file;  // This is relative to the level's folder.
    // Each of the prefab's outputs, with the ids in the parent that the placing links it to.
    NameMap<std::vector<JsonValueReader>> outputs;
    PlacingNote note;

    // Moves what was read from `entry` into the level. Returns false after reporting that it is too far out.
    bool move(auto& thing, const JsonValueReader& entry) const {
        if (parent == nullptr || place(thing, transform)) return true;
        report_beyond_the_world(entry);
        return false;
    }
    // Returns the id by which the level, its saves and its routes know an object. It is empty if the object or a
    // placing round it has no id.
    std::string public_id(const std::string& written) const {
        return written.empty() || id_prefix.find('\0') != std::string::npos ? "" : id_prefix + written;
    }
    // Turns a path that is written in this placing's file into one that is relative to the level's folder.
    std::string path_from_the_level(const std::string& written) const;

private:
    static void report_beyond_the_world(const JsonValueReader& entry);
};

// An item of one of the lists, in the level's file or in a prefab's.
struct PlacedEntry {
    JsonValueReader json;
    const Placing* placing;
};

// The level's own entries come first in each list, and then those of each placing in order. The entries point into
// this object and into the level's document.
class LevelEntries {
public:
    explicit LevelEntries(AssetContext& asset_context) : asset_context_(asset_context) {}
    // Reads the entries of a level, and reports nothing.
    LevelEntries(const JsonDocument& level, AssetContext& asset_context);
    LevelEntries(const LevelEntries&) = delete;
    LevelEntries& operator=(const LevelEntries&) = delete;
    ~LevelEntries() = default;

    void read_level(JsonObjectReader& level);
    // Reads a prefab's file on its own, with its outputs linked to nothing.
    void read_lone_prefab(const JsonValueReader& root);

    // Returns false if a limit was passed, in which case the lists are incomplete.
    bool is_within_limits() const { return is_within_limits_; }
    // A placing comes after its parent.
    const std::deque<Placing>& placings() const { return placings_; }

    std::vector<PlacedEntry> terrain;
    std::vector<PlacedEntry> objects;
    std::vector<PlacedEntry> props;
    std::vector<PlacedEntry> cameras;

private:
    size_t read_lists(JsonObjectReader& fields, const Placing& placing);
    void read_placings(const std::vector<JsonValueReader>& items, const Placing& parent);
    void read_placing(JsonObjectReader& fields, const Placing& parent, int line);
    void read_prefab(const JsonValueReader& root, Placing& placing, const JsonValueReader& placed_by);
    const JsonDocument* open_prefab(const JsonValueReader& name, const Placing& placing);
    bool check_limit(size_t count, size_t limit, std::string_view what, const JsonValueReader& location);

    AssetContext& asset_context_;
    Diagnostics ignored_;
    std::deque<Placing> placings_;
    // A file that is not valid JSON has no document, so that its error is reported only once.
    std::map<std::filesystem::path, std::optional<JsonDocument>> documents_;
    NameMap<int> lines_of_placing_ids_;
    size_t placing_count_ = 0;
    size_t placed_entries_ = 0;
    size_t placed_bytes_ = 0;
    bool is_within_limits_ = true;
};

}  // namespace fox
