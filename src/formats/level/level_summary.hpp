#pragma once

#include <filesystem>
#include <string>

#include "game/progress/object_ref.hpp"

namespace fox {

// The facts about a level that a list of levels shows.
struct LevelSummary {
    std::string id;  // Empty if the level has no id.
    std::string name;
    int par_ticks = 0;
    MedalTimes medals;
    int gems = 0;
    std::vector<ObjectIdAndPlace> leaves;
    std::vector<ObjectIdAndPlace> caged_cubs;
    bool has_secret_exit = false;
    bool needs_two_players = false;
};

// This is much quicker than loading the level, and reports no mistakes. A broken level is named after its file.
LevelSummary load_level_summary(const std::filesystem::path& level);

}  // namespace fox
