#pragma once

#include <filesystem>
#include <vector>

namespace fox {

// Notices changes to files by their times and sizes. That also works for editors that replace the file.
class FileWatcher {
public:
    void watch(const std::vector<std::filesystem::path>& files);
    // Whether any has changed since the last call.
    bool changed();

private:
    using Stamp = std::pair<std::filesystem::file_time_type, uintmax_t>;
    static Stamp stamp_of(const std::filesystem::path& file);

    std::vector<std::pair<std::filesystem::path, Stamp>> files_;
};

}  // namespace fox
