#include "formats/player/save_migration.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <locale>
#include <sstream>

namespace fox {
namespace {

namespace fs = std::filesystem;

// A campaign level as it was in the release that wrote version 1 saves.
struct Version1Level {
    std::string_view path;
    std::string_view id;
    std::string_view fingerprint;
    std::array<std::string_view, 3> leaves;  // The text after "golden_leaf at " for leaf-1, leaf-2 and leaf-3.

    bool is_bonus() const { return path.starts_with("bonus/"); }
    std::string key() const { return fmt::format("{}{}", campaign_key_prefix, id); }
};

// The campaign that wrote version 1 saves, in order, with each world's bonus level last. This must never change.
constexpr size_t released_leaves_for_a_bonus = 8;
constexpr std::array<Version1Level, 15> released_levels{{
    {"campaign/1-meadow/1-first-steps",
     "first-steps",
     "17ae77824e8bdd42",
     {"142.4, 7.7", "355.4, -5.4", "354.8, 12.0"}},
    {"campaign/1-meadow/2-rolling-hills",
     "rolling-hills",
     "c47080e4c1214354",
     {"110.5, 14.8", "127.8, 9.2", "275.2, 10.1"}},
    {"campaign/1-meadow/3-orchard", "orchard", "9e5bb61579f44a2c", {"66.0, 6.6", "168.6, 11.6", "332.0, 10.6"}},
    {"campaign/1-meadow/4-windmill", "windmill", "1590d47289b255c5", {"85.0, 6.6", "21.8, 26.5", "99.8, 41.7"}},
    {"bonus/1-meadow", "moonlight-tumble", "6f243a3c313a02df", {}},
    {"campaign/2-caves/1-bank-shots", "bank-shots", "0f8aeda4905aeb15", {"67.8, 9.0", "139.8, 14.4", "231.2, 8.4"}},
    {"campaign/2-caves/2-river", "river", "4f704a3cf26a5219", {"121.0, 2.2", "200.2, 5.9", "316.0, 4.4"}},
    {"campaign/2-caves/3-boulder-run",
     "boulder-run",
     "88c6a7f846e234df",
     {"119.0, 57.0", "140.0, 57.2", "406.0, 32.8"}},
    {"campaign/2-caves/4-crusher-works",
     "crusher-works",
     "43fcff0ecc24ed12",
     {"37.5, 10.1", "170.9, 19.2", "222.0, 28.5"}},
    {"bonus/2-caves", "shooting-gallery", "1021ec643b16b584", {}},
    {"campaign/3-peaks/1-long-slide", "long-slide", "41b24f6fb7db1894", {"112.6, 0.6", "291.8, -32.6", "314.0, -42.2"}},
    {"campaign/3-peaks/2-high-winds", "high-winds", "db6d5cb6e8d27c30", {"103.8, 13.2", "185.0, 22.8", "316.5, 38.8"}},
    {"campaign/3-peaks/3-last-bridges",
     "last-bridges",
     "39b5a041d40fbb1e",
     {"-20.4, 7.8", "25.6, 52.2", "124.6, 70.4"}},
    {"campaign/3-peaks/4-observatory", "observatory", "21780594edadd42a", {"111.4, 9.6", "214.6, 11.0", "299.4, 20.4"}},
    {"bonus/3-peaks", "thin-ice", "6b11c3a895ca5cfa", {}},
}};

const Version1Level* find_released_level(std::string_view path) {
    for (const Version1Level& level : released_levels) {
        if (level.path == path) return &level;
    }
    return nullptr;
}

ObjectRef migrated(const ObjectRef& old, const Version1Level* level) {
    for (size_t leaf = 0; level != nullptr && leaf < level->leaves.size(); ++leaf) {
        if (old.id == fmt::format("golden_leaf at {}", level->leaves[leaf])) return {fmt::format("leaf-{}", leaf + 1)};
    }
    std::istringstream words(old.id);
    words.imbue(std::locale::classic());
    std::string kind;
    std::string at;
    char comma = 0;
    Vec2 position;
    words >> kind >> at >> position.x >> comma >> position.y;
    const bool is_a_position = words && old.id == fmt::format("{} at {:.1f}, {:.1f}", kind, position.x, position.y) &&
                               std::max(std::abs(position.x), std::abs(position.y)) <= world_limit_m;
    return is_a_position ? ObjectRef::at(kind, position) : old;
}

ObjectRefs migrated(const ObjectRefs& old, const Version1Level* level) {
    ObjectRefs refs;
    for (const ObjectRef& ref : old) refs.insert(migrated(ref, level));
    return refs;
}

LevelAchievements migrated(LevelAchievements record, std::string_view path) {
    const Version1Level* level = find_released_level(path);
    record.leaves = migrated(record.leaves, level);
    if (path.starts_with(custom_key_prefix)) record.file = path.substr(custom_key_prefix.size());
    if (auto& saved = record.saved_checkpoint) {
        saved->checkpoint = migrated(saved->checkpoint, level);
        saved->collected = migrated(saved->collected, level);
        saved->latched = migrated(saved->latched, level);
        // Version 1 did not store the fingerprint. For a custom level, the best guess is that of the last win.
        if (!record.best.empty()) saved->fingerprint = record.best.begin()->first;
        if (level != nullptr) saved->fingerprint = level->fingerprint;
    }
    return record;
}

// Version 1 did not store which levels were open, but worked that out by these rules.
void mark_open_levels(const SaveData& old, SaveData& save) {
    bool passed_previous = true;
    size_t leaves_of_world = 0;
    for (const Version1Level& level : released_levels) {
        const LevelAchievements& record = old.record_of(level.path);
        leaves_of_world += record.leaves.size();
        const bool was_earned = level.is_bonus() ? leaves_of_world >= released_leaves_for_a_bonus : passed_previous;
        if (was_earned || record.is_passed()) save.levels[level.key()].is_open = true;
        if (level.is_bonus()) {
            leaves_of_world = 0;
        } else {
            passed_previous = record.is_passed();
        }
    }
}

std::string fingerprint_in(const fs::path& run) {
    constexpr std::string_view header = "#! fingerprint ";
    std::ifstream stream(run);
    std::string line;
    std::getline(stream, line);
    return line.starts_with(header) ? line.substr(header.size(), 16) : "";
}

// Returns the save key of the level that had this path under levels/. Any other path is returned unchanged.
std::string key_for_path(std::string_view path) {
    const Version1Level* level = find_released_level(path);
    return level != nullptr ? level->key() : std::string(path);
}

}  // namespace

SaveData migrated_from_version_1(const SaveData& old) {
    // An erased slot stays empty.
    if (old == SaveData{}) return old;
    SaveData save{.last_level = key_for_path(old.last_level)};
    for (const auto& [path, record] : old.levels) save.levels[key_for_path(path)] = migrated(record, path);
    mark_open_levels(old, save);
    return save;
}

fs::path best_run_path(const fs::path& folder, std::string_view key, std::string_view fingerprint) {
    return folder / fmt::format("{}.{}.inputs", key, fingerprint);
}

void migrate_best_runs(const fs::path& folder) {
    std::error_code problem;
    std::vector<fs::path> runs;
    for (fs::recursive_directory_iterator entry(folder, problem), end; !problem && entry != end;
         entry.increment(problem)) {
        if (std::error_code ignored; entry->path().extension() == ".inputs" && entry->is_regular_file(ignored))
            runs.push_back(entry->path());
    }
    for (const fs::path& run : runs) {
        const std::string fingerprint = fingerprint_in(run);
        const std::string path = run.lexically_relative(folder).replace_extension().generic_string();
        if (fingerprint.empty() || path.ends_with("." + fingerprint)) continue;
        const fs::path renamed = best_run_path(folder, key_for_path(path), fingerprint);
        fs::create_directories(renamed.parent_path(), problem);
        if (!fs::exists(renamed, problem)) fs::rename(run, renamed, problem);
    }
}

}  // namespace fox
