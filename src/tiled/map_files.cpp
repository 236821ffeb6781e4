#include "tiled/map_files.hpp"

#include <algorithm>

#include "formats/spelling.hpp"
#include "formats/text_file.hpp"
#include "tiled/refusal.hpp"

namespace fox::tiled {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> entry_in_any_case(const fs::path& folder, const fs::path& name) {
    std::error_code problem;
    if (fs::exists(folder / name, problem)) return folder / name;
    const std::string wanted = lower_case(name.string());
    std::optional<fs::path> found;
    for (fs::directory_iterator entry(folder, problem); entry != fs::directory_iterator(); entry.increment(problem)) {
        // Folders list in no set order, and an import should repeat.
        if (lower_case(entry->path().filename().string()) == wanted && (!found || entry->path() < *found))
            found = entry->path();
    }
    return found;
}

std::optional<fs::path> follow(const fs::path& folder, const fs::path& link) {
    std::optional<fs::path> reached = folder;
    for (auto part = link.begin(); reached && part != link.end(); ++part) reached = entry_in_any_case(*reached, *part);
    return reached;
}

}  // namespace

std::optional<fs::path> DiskFiles::find(const fs::path& named_in, std::string link) {
    std::ranges::replace(link, '\\', '/');
    const fs::path folder = named_in.has_parent_path() ? named_in.parent_path() : ".";
    auto found = follow(folder, link);
    if (!found) found = follow(folder, fs::path(link).filename());
    if (!found) return std::nullopt;
    // Only the folder is resolved: what a linked file names is beside the link.
    std::error_code problem;
    const fs::path true_folder = fs::canonical(found->parent_path(), problem);
    return problem ? found : true_folder / found->filename();
}

SourceText DiskFiles::read(const fs::path& file) {
    std::error_code ignored;
    const Place start = Place::start_of(file.string());
    // A pipe or a device might never end, nor might the kernel's own files, which claim to be empty.
    if (fs::exists(file, ignored) && !fs::is_regular_file(file, ignored))
        throw Refusal(start, "this is not a regular file, so it is not read");
    if (fs::file_size(file, ignored) == 0) throw Refusal(start, "this file is empty");
    Diagnostics problems;
    auto source = read_text_file(file, problems);
    if (!source) throw Refusal(start, problems.kept().front().message);
    files_read_.push_back(file);
    return std::move(*source);
}

}  // namespace fox::tiled
