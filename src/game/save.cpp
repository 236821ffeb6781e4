#include "game/save.hpp"

#include <algorithm>

#include "game/kinds/gem.hpp"

namespace fox {
namespace {

ObjectRefs refs_to(const Level& level, const IdSet& ids) {
    ObjectRefs refs;
    for (const ThingId id : ids) refs.insert(ObjectIdentity::of(level.objects[id]).ref());
    return refs;
}

}  // namespace

Bookmark Bookmark::of(const Level& level, const Progress& progress, RunTime time, std::string fingerprint) {
    return {.checkpoint = ObjectIdentity::of(level.objects[progress.checkpoint]).ref(),
            .collected = refs_to(level, progress.collected),
            .latched = refs_to(level, progress.latched),
            .deaths = progress.deaths,
            .time = time,
            .fingerprint = std::move(fingerprint)};
}

std::optional<Progress> Bookmark::progress_in(const Level& level) const {
    Progress progress{.deaths = deaths};
    const ObjectRefs checkpoints{checkpoint};
    for (ThingId id = 0; id < std::ssize(level.objects); ++id) {
        const Blueprint& blueprint = level.objects[id].blueprint;
        const auto object = ObjectIdentity::of(level.objects[id]);
        if (blueprint.is_arrival && object.is_among(checkpoints)) progress.checkpoint = id;
        if (blueprint.is_collectible && object.is_among(collected)) progress.collected.insert(id);
        if (object.is_among(latched)) progress.latched.insert(id);
    }
    progress.gems = level.count_of(Gem::name, progress.collected);
    return progress.checkpoint == no_thing ? std::nullopt : std::optional(progress);
}

void LevelRecord::add_win(const Progress& progress, RunTime time, const std::string& fingerprint) {
    RunTime& standing = best.try_emplace(fingerprint, time).first->second;
    if (time.beats(standing)) standing = time;
    gems = std::max(gems, progress.gems);
    deaths += progress.deaths;
    is_won = true;
    is_skipped = false;
    bookmark.reset();
}

void LevelRecord::add_leaves(const ObjectRefs& found, std::span<const ObjectIdentity> leaves_of_level) {
    leaves = matched_to(leaves, leaves_of_level);
    leaves.insert(found.begin(), found.end());
}

BestTimes LevelRecord::times_for(std::string_view fingerprint) const {
    BestTimes times;
    for (const auto& [made_on, time] : best) {
        if (!made_on.empty() && made_on == fingerprint) {
            times.current = time;
        } else if (!times.earlier || time.beats(*times.earlier)) {
            times.earlier = time;
        }
    }
    return times;
}

const LevelRecord& Save::record_of(std::string_view key) const {
    static const LevelRecord untried;
    const auto found = levels.find(key);
    return found == levels.end() ? untried : found->second;
}

}  // namespace fox
