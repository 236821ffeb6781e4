#pragma once

#include <string>
#include <vector>

#include "game/progress/save_data.hpp"

namespace fox {

// What the world map shows about one level.
struct WorldMapLevelInfo {
    std::string name;
    std::string remark;  // This is shown under the name.
    bool is_unlocked = false;
    bool is_bonus = false;
    bool is_won = false;
    bool can_resume = false;
    BestTimes times;  // Only the level in focus needs these.
    int leaves_found = 0;
    int total_leaves = 0;
    int gems_found = 0;
    int total_gems = 0;
    int par_ticks = 0;
    MedalTimes medals;
    Medal medal = Medal::none;
    bool has_hidden_exit = false;  // The level has been won, but its secret exit has not been found.
    bool found_secret_exit = false;
};

// A link between two levels on one page.
struct WorldMapLink {
    int from = 0;
    int to = 0;
    bool is_secret = false;
    bool is_open = false;
    bool is_opening = false;  // The player has just opened it, so it appears step by step.

    friend bool operator==(const WorldMapLink&, const WorldMapLink&) = default;
};

// What the world map shows about one world, given the player's progress.
struct WorldMapViewModel {
    std::string world;
    std::vector<WorldMapLevelInfo> levels;
    int focus = 0;
    bool has_world_before = false;
    bool has_world_after = false;
    std::string back_label;
    std::string shop_label;  // Each of these two buttons is left out if its label is empty.
    std::string time_trial_label;
    std::vector<WorldMapLink> links;
    bool is_world_won = false;
    std::string scarf;

    // These count the whole pack.
    int cubs = 0;
    int leaves_found = 0;
    int total_leaves = 0;
    int gems_in_purse = 0;
};

}  // namespace fox
