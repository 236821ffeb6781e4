#include "editor/files/custom_pictures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <iterator>
#include <set>

#include "editor/files/write_guards.hpp"
#include "formats/io/spelling.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;

// A picture that is missing or outside the folder is skipped, and the checker reports it.
std::set<std::string> picture_names(const LevelDocument& level, const fs::path& folder) {
    std::set<std::string> names;
    level.for_each_version(LevelSection::props,
                           [&](const std::string& json) { names.insert(EditableJson(json).string("type")); });
    std::erase_if(names, [&](const std::string& name) {
        std::error_code ignored;
        return !lower_case(name).ends_with(".png") || !fs::is_regular_file(folder / name, ignored) ||
               !is_under(folder / name, folder);
    });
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

// Returns the first of a.png, a-2.png and so on that is free in the folder or already holds this picture.
fs::path name_for(const fs::path& picture, const fs::path& wanted, const fs::path& folder) {
    fs::path name = wanted;
    for (int number = 2; is_path_taken(folder / name) && !have_the_same_bytes(picture, folder / name); ++number)
        name.replace_filename(fmt::format("{}-{}{}", wanted.stem().string(), number, wanted.extension().string()));
    return name;
}

}  // namespace

void CopiedPictures::remove_files() const {
    std::error_code ignored;
    for (const fs::path& file : files_made) fs::remove(file, ignored);
}

std::optional<CopiedPictures> copy_custom_pictures(const LevelDocument& level, const fs::path& from, const fs::path& to,
                                                   Diagnostics& diagnostics) {
    CopiedPictures copied;
    if (std::error_code ignored; fs::equivalent(from, to, ignored)) return copied;
    for (const std::string& old_name : picture_names(level, from)) {
        const fs::path picture = from / old_name;
        // A name that is absolute, or leads out of the folder and back, would not point into the new folder.
        const fs::path plain_name = real_path(picture).lexically_relative(real_path(from));
        const fs::path tidy_name = fs::path(old_name).lexically_normal();
        const bool leads_out = tidy_name.is_absolute() || *tidy_name.begin() == "..";
        const fs::path name = name_for(picture, leads_out ? plain_name : tidy_name, to);
        if (name != old_name) copied.new_names[old_name] = name.generic_string();
        const fs::path copy = to / name;
        if (is_path_taken(copy)) continue;
        std::error_code problem;
        fs::create_directories(copy.parent_path(), problem);
        const bool is_copied = !problem && fs::copy_file(picture, copy, problem);
        if (problem != std::errc::file_exists) copied.files_made.push_back(copy);
        if (is_copied) continue;
        diagnostics.error(SourceLocation::start_of(copy.string()),
                          fmt::format("cannot copy the level's picture here: {}", problem.message()));
        copied.remove_files();
        return std::nullopt;
    }
    return copied;
}

}  // namespace fox
