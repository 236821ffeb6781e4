#include "editor/files/write_guards.hpp"

#include <algorithm>
#include <array>

#include "editor/document/editable_json.hpp"
#include "formats/io/file_io.hpp"
#include "formats/level/level_entries.hpp"
#include "formats/runs/inputs_file.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;

bool is_shipped(const fs::path& file, const EditorFolders& folders) {
    return is_under(file, folders.shipped_levels) || is_under(file, folders.assets);
}

// An empty file has nothing to lose.
bool is_empty_or(bool (*is_of_the_sort)(const fs::path&), const fs::path& file) {
    std::error_code ignored;
    return fs::is_regular_file(file, ignored) && (fs::is_empty(file, ignored) || is_of_the_sort(file));
}

}  // namespace

// A level with mistakes is still a level, so one of the three keys that it needs may be missing.
bool is_a_level(const fs::path& file) {
    Diagnostics ignored;
    const auto source = read_text_file(file, ignored);
    const EditableJson json(source ? source->text() : "");
    constexpr std::array needed_keys{"format", "start", "terrain"};
    return !is_prefab_file(file) &&
           std::ranges::count_if(needed_keys, [&](const char* key) { return json.find(key).has_value(); }) >= 2;
}

fs::path real_path(const fs::path& path) {
    if (path.empty()) return path;
    std::error_code problem;
    const fs::path absolute = fs::absolute(path, problem);
    const fs::path real = fs::weakly_canonical(absolute, problem);
    return problem ? absolute : real;
}

bool is_under(const fs::path& file, const fs::path& folder) {
    const fs::path relative = real_path(file).lexically_relative(real_path(folder));
    return !relative.empty() && *relative.begin() != "..";
}

bool is_path_taken(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

std::optional<std::string> why_not_write_level(const fs::path& file, const EditorFolders& folders) {
    if (!is_path_taken(file) || real_path(file) == real_path(folders.named_level)) return std::nullopt;
    if (is_shipped(file, folders)) return file.filename().string() + " is one of the game's own files.";
    if (!is_empty_or(is_a_level, file)) return file.filename().string() + " holds something other than a level.";
    return std::nullopt;
}

std::optional<std::string> why_not_write_run(const fs::path& file, const EditorFolders& folders) {
    if (!is_path_taken(file)) return std::nullopt;
    const bool is_of_the_named_level = real_path(file) == stored_run_path(real_path(folders.named_level));
    if (is_shipped(file, folders) && !is_of_the_named_level)
        return file.filename().string() + " is one of the game's own files.";
    if (!is_empty_or(is_inputs_file, file)) return file.filename().string() + " holds something other than a run.";
    return std::nullopt;
}

}  // namespace fox
