#include "app/campaign.hpp"

#include "formats/asset_files.hpp"

namespace fox {

Campaign::Campaign(const std::filesystem::path& levels_folder) {
    const auto add = [&](const std::string& key, const std::string& world, bool is_bonus) {
        stops_.push_back({levels_folder / (key + ".json"), key, world, is_bonus});
    };
    const std::vector<std::string> bonuses = file_names_in(levels_folder / "bonus", ".json");
    for (const std::string& world : file_names_in(levels_folder / "campaign", "")) {
        const std::filesystem::path folder = std::filesystem::path("campaign") / world;
        for (const std::string& name : file_names_in(levels_folder / folder, ".json")) add(folder / name, world, false);
        if (std::ranges::count(bonuses, world) > 0) add("bonus/" + world, world, true);
    }
}

int Campaign::index_of(std::string_view key) const {
    const auto found = std::ranges::find(stops_, key, &Stop::key);
    return found == stops_.end() ? 0 : static_cast<int>(found - stops_.begin());
}

std::optional<int> Campaign::after(int index) const {
    for (int next = index + 1; next < std::ssize(stops_); ++next) {
        if (!stops_[next].is_bonus) return next;
    }
    return std::nullopt;
}

bool Campaign::is_open(int index, const Save& save) const {
    // What has been won stays open, even if a level is later put before it.
    if (save.record_of(stops_[index].key).is_passed()) return true;
    if (stops_[index].is_bonus) return leaves_in(stops_[index].world, save) >= leaves_for_a_bonus;
    int before = index - 1;
    while (before >= 0 && stops_[before].is_bonus) --before;
    return before < 0 || save.record_of(stops_[before].key).is_passed();
}

int Campaign::leaves_in(std::string_view world, const Save& save) const {
    size_t leaves = 0;
    for (const Stop& stop : stops_) leaves += stop.world == world ? save.record_of(stop.key).leaves.size() : 0;
    return static_cast<int>(leaves);
}

}  // namespace fox
