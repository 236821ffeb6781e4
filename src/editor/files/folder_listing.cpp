#include "editor/files/folder_listing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "core/utf8.hpp"
#include "formats/io/file_io.hpp"
#include "formats/io/spelling.hpp"
#include "formats/level/level_entries.hpp"
#include "platform/os/os.hpp"

namespace fox {

FolderListing list_folder(const std::filesystem::path& folder, std::string_view ending) {
    FolderListing listing{folder};
    std::error_code problem;
    for (std::filesystem::directory_iterator entry(folder, problem), end; !problem && entry != end;
         entry.increment(problem)) {
        const std::string name = entry->path().filename().string();
        if (name.starts_with('.') || is_prefab_file(name) || !utf8::is_valid(name)) continue;
        if (std::error_code ignored; entry->is_directory(ignored)) {
            listing.folders.push_back(name);
        } else if (lower_case(name).ends_with(ending) && entry->is_regular_file(ignored)) {
            listing.files.push_back(name);
        }
        if (listing.folders.size() + listing.files.size() < FolderListing::most_entries) continue;
        listing.problem =
            fmt::format("Only {} names are listed. Type the name of any other.", FolderListing::most_entries);
        break;
    }
    if (problem && problem != std::errc::no_such_file_or_directory)
        listing.problem = fmt::format("This folder cannot be read: {}.", problem.message());
    for (auto* names : {&listing.folders, &listing.files}) std::ranges::sort(*names, {}, lower_case);
    return listing;
}

std::filesystem::path typed_path(const std::string& typed, const std::filesystem::path& folder) {
    return typed.starts_with("~/") ? os::home_folder() / typed.substr(2) : folder / typed;
}

std::vector<std::filesystem::path> recent_levels(const std::filesystem::path& list) {
    constexpr size_t most_recent = 10;
    Diagnostics ignored;
    const auto source = read_text_file(list, ignored);
    std::istringstream lines(source ? source->text() : "");
    std::vector<std::filesystem::path> levels;
    for (std::string line; levels.size() < most_recent && std::getline(lines, line);) {
        if (std::error_code problem; std::filesystem::is_regular_file(line, problem)) levels.emplace_back(line);
    }
    return levels;
}

void add_recent_level(const std::filesystem::path& list, const std::filesystem::path& level) {
    if (list.empty() || printable(level.string()) != level.string() || !utf8::is_valid(level.string())) return;
    std::string text = level.string() + '\n';
    for (const std::filesystem::path& other : recent_levels(list)) {
        if (other != level) text += other.string() + '\n';
    }
    std::error_code problem;
    std::filesystem::create_directories(list.parent_path(), problem);
    Diagnostics ignored;
    write_file(list, text, ignored);
}

}  // namespace fox
