#pragma once

#include <filesystem>
#include <string>

namespace fox {

// What a list of levels shows of one.
struct LevelSummary {
    std::string name;
    int par_ticks = 0;
    int gems = 0;
    int leaves = 0;
};

// Far quicker than loading it. Mistakes are left for that to report: a broken level still has its file's name.
LevelSummary summary_of(const std::filesystem::path& level);

}  // namespace fox
