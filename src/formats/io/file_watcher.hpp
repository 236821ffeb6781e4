#pragma once

#include <filesystem>
#include <vector>

namespace fox {

// Detects changes to files by polling their times and sizes. This also works for text editors that replace the file.
class FileWatcher {
public:
    void watch(const std::vector<std::filesystem::path>& files);
    // Returns whether any watched file has changed since the last call.
    bool changed();

private:
    using Stamp = std::pair<int64_t, uintmax_t>;
    static Stamp stamp_of(const std::filesystem::path& file);

    std::vector<std::pair<std::filesystem::path, Stamp>> files_;
};

}  // namespace fox
