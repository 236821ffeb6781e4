#include "app/profile/playable_pack.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace fox {

std::string save_key_in(const Pack& pack, const PackLevel& level) {
    return fmt::format("{}{}/{}", pack_key_prefix, pack.id, level.id);
}

std::shared_ptr<const PlayablePack> PlayablePack::open(const std::filesystem::path& path, Role role,
                                                       Diagnostics& diagnostics) {
    auto files = open_pack(path, diagnostics);
    return files ? std::make_shared<PlayablePack>(std::move(files), role) : nullptr;
}

PlayablePack::PlayablePack(std::shared_ptr<const OpenPack> files, Role role) : files_(std::move(files)), role_(role) {
    const Pack& pack = files_->manifest;
    for (const PackLevel& level : pack.levels) {
        std::vector<int> after;
        for (const PackLink& link : pack.links_to(entries_.size()))
            after.push_back(
                static_cast<int>(std::ranges::find(pack.levels, link.level, &PackLevel::id) - pack.levels.begin()));
        const std::filesystem::path file = files_->file(level.file);
        entries_.push_back(
            {file, is_campaign() ? std::string(campaign_key_prefix) + level.id : save_key_in(pack, level), level.world,
             level.is_bonus, level.leaves_needed, std::move(after), load_level_summary(file)});
    }
}

int PlayablePack::last_played(const SaveData& save) const {
    const auto found = std::ranges::find(entries_, save.last_level, &Entry::save_key);
    if (found != entries_.end()) return static_cast<int>(found - entries_.begin());
    for (int index = 0; index < std::ssize(entries_); ++index) {
        if (is_open(index, save) && !save.record_of(entries_[index].save_key).is_passed()) return index;
    }
    return 0;
}

bool PlayablePack::is_begun(const SaveData& save) const {
    return (is_campaign() && !save.last_level.empty()) || std::ranges::any_of(entries_, [&](const Entry& entry) {
               return save.record_of(entry.save_key).is_passed();
           });
}

// A level that this one leads to comes first. At the end of a branch, it is the next level that is open.
std::optional<int> PlayablePack::next_level(int index, const SaveData& save) const {
    std::optional<int> first_open;
    for (int next = index + 1; next < std::ssize(entries_); ++next) {
        if (entries_[next].is_bonus || !is_open(next, save)) continue;
        if (std::ranges::count(entries_[next].after, index) > 0) return next;
        if (!first_open) first_open = next;
    }
    return first_open;
}

bool PlayablePack::is_last_main_level(int index) const {
    return !entries_[index].is_bonus &&
           std::ranges::all_of(entries_.begin() + index + 1, entries_.end(), &Entry::is_bonus);
}

bool PlayablePack::is_reached(int index, const SaveData& save) const {
    const std::vector<int>& after = entries_[index].after;
    return after.empty() || std::ranges::any_of(after, [&](int before) {
               return save.record_of(entries_[before].save_key).is_passed();
           });
}

bool PlayablePack::is_open(int index, const SaveData& save) const {
    const Entry& entry = entries_[index];
    const LevelAchievements& record = save.record_of(entry.save_key);
    if (record.is_open || record.is_passed()) return true;
    return is_reached(index, save) && (entry.leaves_needed == 0 || leaves_in(entry.world, save) >= entry.leaves_needed);
}

std::string PlayablePack::how_to_open(int index, const SaveData& save) const {
    const Entry& entry = entries_[index];
    if (is_reached(index, save))
        return fmt::format("{} golden {} from this {} open{} it. You have {}.", entry.leaves_needed,
                           entry.leaves_needed == 1 ? "leaf" : "leaves", entry.world.empty() ? "pack" : "world",
                           entry.leaves_needed == 1 ? "s" : "", leaves_in(entry.world, save));
    std::vector<std::string_view> names;
    for (const int before : entry.after) names.emplace_back(entries_[before].summary.name);
    return fmt::format("It opens when you have passed {}.", fmt::join(names, " or "));
}

std::vector<std::string> PlayablePack::newly_open(const SaveData& save) const {
    std::vector<std::string> keys;
    for (int index = 0; index < std::ssize(entries_); ++index) {
        if (!save.record_of(entries_[index].save_key).is_open && is_open(index, save))
            keys.push_back(entries_[index].save_key);
    }
    return keys;
}

int PlayablePack::leaves_in(std::string_view world, const SaveData& save) const {
    int leaves = 0;
    for (const Entry& entry : entries_) leaves += entry.world == world ? entry.leaves_found(save) : 0;
    return leaves;
}

}  // namespace fox
