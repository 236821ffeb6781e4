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
        std::vector<Link> after;
        for (const PackLink& link : pack.links_to(entries_.size())) {
            const auto from = std::ranges::find(pack.levels, link.level, &PackLevel::id) - pack.levels.begin();
            after.push_back(
                {link.leaves > 0 ? std::nullopt : std::optional(static_cast<int>(from)), link.is_secret, link.leaves});
        }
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
std::optional<int> PlayablePack::next_level(int index, const SaveData& save, bool by_secret_exit) const {
    const auto first_open = [&](const auto& fits) -> std::optional<int> {
        for (int next = index + 1; next < std::ssize(entries_); ++next) {
            if (fits(entries_[next]) && is_open(next, save)) return next;
        }
        return std::nullopt;
    };
    const auto is_linked = [&](const Entry& entry, bool is_secret) {
        return std::ranges::any_of(entry.after,
                                   [&](const Link& link) { return link.from == index && link.is_secret == is_secret; });
    };
    if (const auto next = first_open([&](const Entry& entry) { return by_secret_exit && is_linked(entry, true); }))
        return next;
    if (const auto next = first_open([&](const Entry& entry) { return !entry.is_bonus && is_linked(entry, false); }))
        return next;
    return first_open([](const Entry& entry) { return !entry.is_bonus; });
}

std::optional<int> PlayablePack::first_unpassed(const SaveData& save) const {
    for (int index = 0; index < std::ssize(entries_); ++index) {
        const Entry& entry = entries_[index];
        if (!entry.is_bonus && is_open(index, save) && !save.record_of(entry.save_key).is_passed()) return index;
    }
    return std::nullopt;
}

bool PlayablePack::is_last_main_level(int index) const {
    return !entries_[index].is_bonus &&
           std::ranges::all_of(entries_.begin() + index + 1, entries_.end(), &Entry::is_bonus);
}

bool PlayablePack::is_met(const Link& link, std::string_view world, const SaveData& save) const {
    if (!link.from) return leaves_in(world, save) >= link.leaves;
    const LevelAchievements& record = save.record_of(entries_[*link.from].save_key);
    return link.is_secret ? record.found_secret_exit : record.is_passed();
}

bool PlayablePack::is_reached(int index, const SaveData& save) const {
    const Entry& entry = entries_[index];
    return entry.after.empty() ||
           std::ranges::any_of(entry.after, [&](const Link& link) { return is_met(link, entry.world, save); });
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
    std::vector<std::string> ways;
    for (const Link& link : entry.after) {
        if (!link.from) {
            ways.push_back(fmt::format("found {} golden {} in this {} (you have {})", link.leaves,
                                       link.leaves == 1 ? "leaf" : "leaves", entry.world.empty() ? "pack" : "world",
                                       leaves_in(entry.world, save)));
        } else if (link.is_secret) {
            ways.push_back("found the secret exit of " + entries_[*link.from].summary.name);
        } else {
            names.emplace_back(entries_[*link.from].summary.name);
        }
    }
    if (!names.empty()) ways.insert(ways.begin(), fmt::format("passed {}", fmt::join(names, " or ")));
    return fmt::format("It opens when you have {}.", fmt::join(ways, ", or "));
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

PlayablePack::Finds PlayablePack::finds(const SaveData& save) const {
    Finds found;
    for (const Entry& entry : entries_) {
        found.leaves += entry.leaves_found(save);
        found.total_leaves += static_cast<int>(entry.summary.leaves.size());
        found.cubs += count_found(save.record_of(entry.save_key).cubs, entry.summary.caged_cubs);
    }
    return found;
}

bool PlayablePack::is_world_won(std::string_view world, const SaveData& save) const {
    bool is_won = false;
    for (const Entry& entry : entries_) {
        if (entry.world == world && !entry.is_bonus) is_won = save.record_of(entry.save_key).is_won;
    }
    return is_won;
}

bool PlayablePack::is_true_ending_due(const SaveData& save) const {
    const Finds found = finds(save);
    if (!is_campaign() || found.leaves < found.total_leaves || found.leaves <= save.leaves_at_ending) return false;
    const auto last =
        std::find_if(entries_.rbegin(), entries_.rend(), [](const Entry& entry) { return !entry.is_bonus; });
    return last != entries_.rend() && save.record_of(last->save_key).is_passed();
}

}  // namespace fox
