#include "tiled/read/tiled_file_reader.hpp"

#include <algorithm>

#include "formats/io/file_io.hpp"
#include "formats/io/spelling.hpp"
#include "tiled/report/import_report.hpp"

namespace fox::tiled {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> find_entry_ignoring_case(const fs::path& folder, const fs::path& name) {
    std::error_code problem;
    if (fs::exists(folder / name, problem)) return folder / name;
    const std::string wanted = lower_case(name.string());
    std::optional<fs::path> found;
    for (fs::directory_iterator entry(folder, problem); entry != fs::directory_iterator(); entry.increment(problem)) {
        // A folder is listed in no set order, so take the first match by name to make the import repeatable.
        if (lower_case(entry->path().filename().string()) == wanted && (!found || entry->path() < *found))
            found = entry->path();
    }
    return found;
}

std::optional<fs::path> resolve_ignoring_case(const fs::path& folder, const fs::path& link) {
    std::optional<fs::path> reached = folder;
    for (auto part = link.begin(); reached && part != link.end(); ++part)
        reached = find_entry_ignoring_case(*reached, *part);
    return reached;
}

}  // namespace

std::optional<fs::path> TiledDiskReader::find(const fs::path& named_in, std::string link) {
    std::ranges::replace(link, '\\', '/');
    const fs::path folder = named_in.has_parent_path() ? named_in.parent_path() : ".";
    auto found = resolve_ignoring_case(folder, link);
    if (!found) found = resolve_ignoring_case(folder, fs::path(link).filename());
    if (!found) return std::nullopt;
    // Only the folder is resolved. If the file is a symbolic link, the files that it names are beside the link.
    std::error_code problem;
    const fs::path true_folder = fs::canonical(found->parent_path(), problem);
    return problem ? found : true_folder / found->filename();
}

SourceText TiledDiskReader::read(const fs::path& file) {
    std::error_code ignored;
    const SourceLocation start = SourceLocation::start_of(file.string());
    // Reading a pipe or a device might never end. The same goes for the kernel's own files, which claim to be empty.
    if (fs::exists(file, ignored) && !fs::is_regular_file(file, ignored))
        throw ImportError(start, "this is not a regular file, so it is not read");
    if (fs::file_size(file, ignored) == 0) throw ImportError(start, "this file is empty");
    Diagnostics problems;
    auto source = read_text_file(file, problems);
    if (!source) throw ImportError(start, problems.entries().front().message);
    files_read_.push_back(file);
    return std::move(*source);
}

}  // namespace fox::tiled
