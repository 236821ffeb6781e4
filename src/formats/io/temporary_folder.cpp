#include "formats/io/temporary_folder.hpp"

#include <fmt/format.h>

#include <atomic>
#include <charconv>

#include "platform/os/os.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view temporary_folder_prefix = "tumblefox-temporary-";

void remove_abandoned_folders(const fs::path& parent) {
    std::error_code problem;
    for (fs::directory_iterator entry(parent, problem), end; !problem && entry != end; entry.increment(problem)) {
        const std::string name = entry->path().filename().string();
        if (!name.starts_with(temporary_folder_prefix)) continue;
        int process = 0;
        std::from_chars(name.data() + temporary_folder_prefix.size(), name.data() + name.size(), process);
        if (std::error_code ignored; os::has_process_ended(process)) fs::remove_all(entry->path(), ignored);
    }
}

}  // namespace

std::unique_ptr<TemporaryFolder> TemporaryFolder::create(Diagnostics& diagnostics) {
    static std::atomic<int> made = 0;
    std::error_code problem;
    fs::path parent = fs::temp_directory_path(problem);
    if (!problem) parent = fs::canonical(parent, problem);
    if (!problem && made == 0) remove_abandoned_folders(parent);
    // A name that is taken may be another user's, so only a folder that this call made is used.
    while (!problem || problem == std::errc::file_exists) {
        const fs::path path = parent / fmt::format("{}{}-{}", temporary_folder_prefix, os::process_id(), ++made);
        if (!fs::create_directory(path, problem)) continue;
        fs::permissions(path, fs::perms::owner_all, problem);
        return std::unique_ptr<TemporaryFolder>(new TemporaryFolder(path));
    }
    diagnostics.error(SourceLocation::start_of(parent.empty() ? "$TMPDIR" : parent.string()),
                      fmt::format("cannot make a temporary folder here: {}", problem.message()));
    return nullptr;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

}  // namespace fox
