#include "app/campaign.hpp"

#include <algorithm>

#include "formats/asset_files.hpp"
#include "formats/level_summary.hpp"
#include "formats/save_migration.hpp"

namespace fox {

Campaign::Campaign(const std::filesystem::path& levels_folder) {
    const auto add = [&](const std::string& path, const std::string& world, bool is_bonus) {
        const std::filesystem::path file = levels_folder / (path + ".json");
        LevelSummary level = summary_of(file);
        std::string key = level.id.empty() ? key_for_path(path) : std::string(campaign_key_prefix) + level.id;
        // A copy that still has the id of its original must not share its progress.
        if (std::ranges::count(stops_, key, &Stop::key) > 0) key = path;
        stops_.push_back({file, std::move(key), world, is_bonus, std::move(level.leaves)});
    };
    const std::vector<std::string> bonuses = file_names_in(levels_folder / "bonus", ".json");
    for (const std::string& world : file_names_in(levels_folder / "campaign", "")) {
        const std::filesystem::path folder = std::filesystem::path("campaign") / world;
        for (const std::string& name : file_names_in(levels_folder / folder, ".json")) add(folder / name, world, false);
        if (std::ranges::count(bonuses, world) > 0) add("bonus/" + world, world, true);
    }
}

int Campaign::last_played(const Save& save) const {
    const auto found = std::ranges::find(stops_, save.last_level, &Stop::key);
    if (found != stops_.end()) return static_cast<int>(found - stops_.begin());
    for (int index = 0; index < std::ssize(stops_); ++index) {
        if (is_open(index, save) && !save.record_of(stops_[index].key).is_passed()) return index;
    }
    return 0;
}

bool Campaign::is_begun(const Save& save) const {
    return !save.last_level.empty() ||
           std::ranges::any_of(stops_, [&](const Stop& stop) { return save.record_of(stop.key).is_passed(); });
}

std::optional<int> Campaign::after(int index) const {
    for (int next = index + 1; next < std::ssize(stops_); ++next) {
        if (!stops_[next].is_bonus) return next;
    }
    return std::nullopt;
}

bool Campaign::is_open(int index, const Save& save) const {
    const LevelRecord& record = save.record_of(stops_[index].key);
    if (record.is_open || record.is_passed()) return true;
    if (stops_[index].is_bonus) return leaves_in(stops_[index].world, save) >= leaves_for_a_bonus;
    int before = index - 1;
    while (before >= 0 && stops_[before].is_bonus) --before;
    return before < 0 || save.record_of(stops_[before].key).is_passed();
}

std::vector<std::string> Campaign::newly_open(const Save& save) const {
    std::vector<std::string> keys;
    for (int index = 0; index < std::ssize(stops_); ++index) {
        if (!save.record_of(stops_[index].key).is_open && is_open(index, save)) keys.push_back(stops_[index].key);
    }
    return keys;
}

int Campaign::leaves_in(std::string_view world, const Save& save) const {
    int leaves = 0;
    for (const Stop& stop : stops_) leaves += stop.world == world ? stop.leaves_found(save) : 0;
    return leaves;
}

}  // namespace fox
