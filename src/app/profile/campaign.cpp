#include "app/profile/campaign.hpp"

#include <algorithm>

#include "formats/art/asset_lookup.hpp"
#include "formats/level/level_summary.hpp"
#include "formats/player/save_migration.hpp"

namespace fox {

Campaign::Campaign(const std::filesystem::path& levels_folder) {
    const auto add = [&](const std::string& path, const std::string& world, bool is_bonus) {
        const std::filesystem::path file = levels_folder / (path + ".json");
        LevelSummary level = load_level_summary(file);
        std::string key = level.id.empty() ? key_for_path(path) : std::string(campaign_key_prefix) + level.id;
        // A copy that still has the id of its original must not share its progress.
        if (std::ranges::count(entries_, key, &Entry::save_key) > 0) key = path;
        entries_.push_back({file, std::move(key), world, is_bonus, std::move(level.leaves)});
    };
    const std::vector<std::string> bonuses = file_names_in(levels_folder / "bonus", ".json");
    for (const std::string& world : file_names_in(levels_folder / "campaign", "")) {
        const std::filesystem::path folder = std::filesystem::path("campaign") / world;
        for (const std::string& name : file_names_in(levels_folder / folder, ".json")) add(folder / name, world, false);
        if (std::ranges::count(bonuses, world) > 0) add("bonus/" + world, world, true);
    }
}

int Campaign::last_played(const SaveData& save) const {
    const auto found = std::ranges::find(entries_, save.last_level, &Entry::save_key);
    if (found != entries_.end()) return static_cast<int>(found - entries_.begin());
    for (int index = 0; index < std::ssize(entries_); ++index) {
        if (is_open(index, save) && !save.record_of(entries_[index].save_key).is_passed()) return index;
    }
    return 0;
}

bool Campaign::is_begun(const SaveData& save) const {
    return !save.last_level.empty() || std::ranges::any_of(entries_, [&](const Entry& entry) {
        return save.record_of(entry.save_key).is_passed();
    });
}

std::optional<int> Campaign::next_main_level(int index) const {
    for (int next = index + 1; next < std::ssize(entries_); ++next) {
        if (!entries_[next].is_bonus) return next;
    }
    return std::nullopt;
}

bool Campaign::is_open(int index, const SaveData& save) const {
    const LevelAchievements& record = save.record_of(entries_[index].save_key);
    if (record.is_open || record.is_passed()) return true;
    if (entries_[index].is_bonus) return leaves_in(entries_[index].world, save) >= leaves_for_a_bonus;
    int before = index - 1;
    while (before >= 0 && entries_[before].is_bonus) --before;
    return before < 0 || save.record_of(entries_[before].save_key).is_passed();
}

std::vector<std::string> Campaign::newly_open(const SaveData& save) const {
    std::vector<std::string> keys;
    for (int index = 0; index < std::ssize(entries_); ++index) {
        if (!save.record_of(entries_[index].save_key).is_open && is_open(index, save))
            keys.push_back(entries_[index].save_key);
    }
    return keys;
}

int Campaign::leaves_in(std::string_view world, const SaveData& save) const {
    int leaves = 0;
    for (const Entry& entry : entries_) leaves += entry.world == world ? entry.leaves_found(save) : 0;
    return leaves;
}

}  // namespace fox
