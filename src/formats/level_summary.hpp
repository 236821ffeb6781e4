#pragma once

#include <filesystem>
#include <string>

#include "game/object_ref.hpp"

namespace fox {

// What a list of levels shows of one.
struct LevelSummary {
    std::string id;  // Empty if it has none.
    std::string name;
    int par_ticks = 0;
    int gems = 0;
    std::vector<ObjectIdentity> leaves;
};

// Far quicker than loading it. Mistakes are left for that to report: a broken level still has its file's name.
LevelSummary summary_of(const std::filesystem::path& level);

}  // namespace fox
