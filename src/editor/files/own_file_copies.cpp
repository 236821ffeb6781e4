#include "editor/files/own_file_copies.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <iterator>
#include <set>

#include "core/utf8.hpp"
#include "editor/document/prefab_summary.hpp"
#include "editor/files/write_guards.hpp"
#include "formats/art/asset_lookup.hpp"
#include "formats/art/ogg_check.hpp"
#include "formats/art/own_files.hpp"
#include "formats/io/spelling.hpp"
#include "formats/level/level_entries.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;

// A key whose value may be the name of one of the level's own files.
struct FileKey {
    LevelSection section;
    std::string_view key;
    std::string_view ending;
};
constexpr std::array file_keys{FileKey{LevelSection::props, "type", ".png"},
                               FileKey{LevelSection::level, "music", ".ogg"},
                               FileKey{LevelSection::prefabs, "file", prefab_ending}};

// A file that is missing, or is outside the level's folder and its pack, is skipped. The checker reports it.
bool can_be_copied(const std::string& name, const fs::path& folder) {
    std::error_code ignored;
    return fs::is_regular_file(folder / name, ignored) &&
           (is_under(folder / name, folder) || is_under(folder / name, find_pack_folder(folder)));
}

std::set<std::string> own_file_names(const LevelDocument& level, const fs::path& folder) {
    std::set<std::string> names;
    for (const FileKey& file_key : file_keys) {
        level.for_each_version(file_key.section, [&](const std::string& json) {
            std::string name = EditableJson(json).string(file_key.key);
            if (lower_case(name).ends_with(file_key.ending)) names.insert(std::move(name));
        });
    }
    std::erase_if(names, [&](const std::string& name) { return !can_be_copied(name, folder); });
    return names;
}

// Returns the pictures and the other prefabs that a prefab uses, as paths from the level's folder.
std::set<std::string> files_inside_prefab(const std::string& prefab, const fs::path& folder) {
    const PrefabEntries contents(prefab, folder);
    const LevelEntries& entries = contents.entries;
    std::set<std::string> names;
    for (const Placing& placing : entries.placings()) {
        if (placing.parent != nullptr && placing.parent->parent != nullptr) names.insert(placing.file.generic_string());
    }
    for (const PlacedEntry& prop : entries.props) {
        const std::string type = EditableJson(std::string(prop.json.value().raw_text())).string("type");
        if (lower_case(type).ends_with(".png")) names.insert(prop.placing->path_from_the_level(type));
    }
    std::erase_if(names, [&](const std::string& name) { return !can_be_copied(name, folder); });
    return names;
}

bool have_the_same_bytes(const fs::path& one, const fs::path& other) {
    using Bytes = std::istreambuf_iterator<char>;
    std::error_code ignored;
    if (!fs::is_regular_file(fs::symlink_status(other, ignored))) return false;
    std::ifstream first(one, std::ios::binary);
    std::ifstream second(other, std::ios::binary);
    return first && second && std::equal(Bytes(first), Bytes(), Bytes(second), Bytes());
}

// Returns the first of a.png, a-2.png and so on that is free in the folder or already holds this file.
fs::path name_for(const fs::path& file, const fs::path& wanted, const fs::path& folder) {
    const std::string whole = wanted.filename().string();
    const std::string ending = is_prefab_file(wanted) ? std::string(prefab_ending) : wanted.extension().string();
    fs::path name = wanted;
    for (int number = 2; is_path_taken(folder / name) && !have_the_same_bytes(file, folder / name); ++number)
        name.replace_filename(fmt::format("{}-{}{}", whole.substr(0, whole.size() - ending.size()), number, ending));
    return name;
}

// A name that is absolute, or leads out of the folder, would not point into another folder.
fs::path name_within(const std::string& name, const fs::path& folder) {
    const auto leads_out = [](const fs::path& path) { return path.is_absolute() || *path.begin() == ".."; };
    if (fs::path tidy = fs::path(name).lexically_normal(); !leads_out(tidy)) return tidy;
    const fs::path plain = real_path(folder / name).lexically_relative(real_path(folder));
    return leads_out(plain) ? plain.filename() : plain;
}

bool copy_if_missing(const fs::path& file, const fs::path& copy, CopiedFiles& copied, Diagnostics& diagnostics) {
    if (is_path_taken(copy)) return true;
    std::error_code problem;
    fs::create_directories(copy.parent_path(), problem);
    const bool is_copied = !problem && fs::copy_file(file, copy, problem);
    if (problem != std::errc::file_exists) copied.files_made.push_back(copy);
    if (!is_copied)
        diagnostics.error(
            SourceLocation::start_of(copy.string()),
            fmt::format("cannot copy the level's {} here: {}",
                        lower_case(copy.string()).ends_with(".png") ? "picture" : "file", problem.message()));
    return is_copied;
}

// A prefab's text is not changed, so the files that it uses must keep their names.
bool copy_files_of_prefab(const std::string& prefab, const fs::path& from, const fs::path& to, CopiedFiles& copied,
                          Diagnostics& diagnostics) {
    for (const std::string& name : files_inside_prefab(prefab, from)) {
        if (have_the_same_bytes(from / name, to / name)) continue;
        if (is_path_taken(to / name) || name_within(name, from) != name) {
            diagnostics.error(
                SourceLocation::start_of((to / name).string()),
                fmt::format("the prefab {} needs its own file of this name here; choose another folder", prefab));
            return false;
        }
        if (!copy_if_missing(from / name, to / name, copied, diagnostics)) return false;
    }
    return true;
}

std::optional<std::string> refusal_of(const fs::path& file, const Diagnostics& diagnostics) {
    if (diagnostics.errors() == 0) return std::nullopt;
    return fmt::format("{} cannot be used: {}.", file.filename().string(), diagnostics.entries().front().message);
}

}  // namespace

void CopiedFiles::remove_files() const {
    std::error_code ignored;
    for (const fs::path& file : files_made) fs::remove(file, ignored);
}

void CopiedFiles::rename_in(LevelDocument& level) const {
    if (new_names.empty()) return;
    for (const FileKey& file_key : file_keys) {
        level.change_each_version(file_key.section, [&](EditableJson& json) {
            const auto found = new_names.find(json.string(file_key.key));
            if (found != new_names.end()) json.set(file_key.key, json_string(found->second));
        });
    }
}

std::optional<CopiedFiles> copy_own_files(const LevelDocument& level, const fs::path& from, const fs::path& to,
                                          Diagnostics& diagnostics) {
    CopiedFiles copied;
    if (std::error_code ignored; fs::equivalent(from, to, ignored)) return copied;
    for (const std::string& old_name : own_file_names(level, from)) {
        const fs::path name = name_for(from / old_name, name_within(old_name, from), to);
        if (name != old_name) copied.new_names[old_name] = name.generic_string();
        if (copy_if_missing(from / old_name, to / name, copied, diagnostics) &&
            (!is_prefab_file(name) || copy_files_of_prefab(old_name, from, to, copied, diagnostics)))
            continue;
        copied.remove_files();
        return std::nullopt;
    }
    return copied;
}

std::optional<std::string> bring_into_folder(const fs::path& file, const fs::path& folder, Diagnostics& diagnostics) {
    if (is_under(file, folder)) return real_path(file).lexically_relative(real_path(folder)).generic_string();
    const fs::path name = name_for(file, file.filename(), folder);
    CopiedFiles copied;
    if (copy_if_missing(file, folder / name, copied, diagnostics)) return name.generic_string();
    copied.remove_files();
    return std::nullopt;
}

std::optional<std::string> why_not_a_picture(const fs::path& file) {
    if (!utf8::is_valid(file.filename().string())) return "That file's name is not valid text. Rename it first.";
    Diagnostics diagnostics;
    const auto name = JsonDocument::parse({"", R"("")"}, diagnostics);
    load_sprite_header(file, {name->root(), "picture", diagnostics});
    return refusal_of(file, diagnostics);
}

std::optional<std::string> why_not_a_tune(const fs::path& file) {
    if (!utf8::is_valid(file.filename().string())) return "That file's name is not valid text. Rename it first.";
    Diagnostics diagnostics;
    check_ogg_file(file, SoundUse::music, diagnostics);
    return refusal_of(file, diagnostics);
}

}  // namespace fox
