#include "app/campaign.hpp"

#include <set>

#include "formats/asset_files.hpp"
#include "game/kinds/golden_leaf.hpp"

namespace fox {

Campaign::Campaign(const std::filesystem::path& levels_folder) : stops_{{}} {
    std::error_code ignored;
    const std::set<std::filesystem::path> worlds(
        std::filesystem::directory_iterator(levels_folder / "campaign", ignored), {});
    for (const std::filesystem::path& world : worlds) {
        const std::vector<std::string> names = file_names_in(world, ".json");
        for (const std::string& name : names)
            stops_.push_back({.level = world / (name + ".json"), .begins_a_world = name == names.front()});
        if (world == *worlds.rbegin()) stops_.push_back({.story = Story::Part::ending});
        const std::filesystem::path bonus = levels_folder / "bonus" / (world.filename().string() + ".json");
        if (std::filesystem::exists(bonus, ignored)) stops_.push_back({.level = bonus, .is_bonus = true});
    }
}

void Campaign::add_win(const Level& level, const Progress& progress, int ticks) {
    const int leaves = level.count_of(GoldenLeaf::name, progress.collected);
    leaves_in_world_ += leaves;
    tally_.leaves += leaves;
    tally_.hidden_leaves += static_cast<int>(level.count_of(GoldenLeaf::name));
    tally_.gems += progress.gems;
    tally_.deaths += progress.deaths;
    tally_.ticks += ticks;
}

void Campaign::go_on() {
    ++next_;
    if (stop() != nullptr && stop()->is_bonus && leaves_in_world_ < leaves_for_a_bonus) ++next_;
    if (stop() != nullptr && stop()->begins_a_world) leaves_in_world_ = 0;
}

}  // namespace fox
