#include "formats/io/file_watcher.hpp"

#include <algorithm>
#include <utility>

#include "platform/os/os.hpp"

namespace fox {

FileWatcher::Stamp FileWatcher::stamp_of(const std::filesystem::path& file) {
    std::error_code ignored;  // A missing file gets a distinct stamp, so removing it counts as a change.
    return {os::write_stamp(file), std::filesystem::file_size(file, ignored)};
}

void FileWatcher::watch(const std::vector<std::filesystem::path>& files) {
    for (const auto& file : files) {
        // A file that is already watched keeps its old stamp, in case it changed while it was being read.
        const bool known =
            std::any_of(files_.begin(), files_.end(), [&](const auto& entry) { return entry.first == file; });
        if (!known) files_.emplace_back(file, stamp_of(file));
    }
}

bool FileWatcher::changed() {
    bool any = false;
    for (auto& [file, stamp] : files_) {
        const Stamp now = stamp_of(file);
        any = std::exchange(stamp, now) != now || any;
    }
    return any;
}

}  // namespace fox
