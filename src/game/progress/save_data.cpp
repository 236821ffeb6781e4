#include "game/progress/save_data.hpp"

#include <algorithm>

#include "game/kinds/pickups/gem.hpp"

namespace fox {
namespace {

ObjectRefs refs_to(const Level& level, const IdSet& ids) {
    ObjectRefs refs;
    for (const EntityId id : ids) refs.insert(ObjectIdAndPlace::of(level.objects[id]).ref());
    return refs;
}

}  // namespace

SavedCheckpoint SavedCheckpoint::of(const Level& level, const AttemptProgress& progress, CompletionTime time,
                                    std::string fingerprint) {
    return {.checkpoint = ObjectIdAndPlace::of(level.objects[progress.checkpoint]).ref(),
            .collected = refs_to(level, progress.collected),
            .latched = refs_to(level, progress.latched),
            .deaths = progress.deaths,
            .time = time,
            .fingerprint = std::move(fingerprint)};
}

std::optional<AttemptProgress> SavedCheckpoint::progress_in(const Level& level) const {
    AttemptProgress progress{.deaths = deaths};
    const ObjectRefs checkpoints{checkpoint};
    for (EntityId id = 0; id < std::ssize(level.objects); ++id) {
        const EntitySpec& spec = level.objects[id].spec;
        const auto object = ObjectIdAndPlace::of(level.objects[id]);
        if (spec.is_spawn_point && object.is_among(checkpoints)) progress.checkpoint = id;
        if (spec.is_collectible && object.is_among(collected)) progress.collected.insert(id);
        if (object.is_among(latched)) progress.latched.insert(id);
    }
    progress.gems = level.count_of(Gem::name, progress.collected);
    return progress.checkpoint == no_entity ? std::nullopt : std::optional(progress);
}

CompletionTime LevelAchievements::keep_if_best(CompletionTime time, const std::string& fingerprint) {
    CompletionTime& best_so_far = (time.is_for_two ? best_for_two : best).try_emplace(fingerprint, time).first->second;
    if (time.beats(best_so_far)) best_so_far = time;
    return best_so_far;
}

void LevelAchievements::add_time(CompletionTime time, const std::string& fingerprint, const MedalTimes& medals) {
    medal = std::max(medal, keep_if_best(time, fingerprint).medal_by(medals));
}

Medal LevelAchievements::medal_with(const BestTimes& times, const MedalTimes& medals) const {
    if (!medals.exist()) return Medal::none;
    return std::max(medal, times.current ? times.current->medal_by(medals) : Medal::none);
}

void LevelAchievements::add_win(const AttemptProgress& progress) {
    gems = std::max(gems, progress.gems);
    deaths += progress.deaths;
    is_won = true;
    is_skipped = false;
    saved_checkpoint.reset();
}

void LevelAchievements::add_leaves(const ObjectRefs& found, std::span<const ObjectIdAndPlace> leaves_of_level) {
    leaves = matched_to(leaves, leaves_of_level);
    leaves.insert(found.begin(), found.end());
}

BestTimes LevelAchievements::times_for(std::string_view fingerprint) const {
    BestTimes times;
    for (const auto& [made_on, time] : best) {
        if (!made_on.empty() && made_on == fingerprint) {
            times.current = time;
        } else if (!times.earlier || time.beats(*times.earlier)) {
            times.earlier = time;
        }
    }
    if (const auto found = best_for_two.find(fingerprint); found != best_for_two.end()) times.for_two = found->second;
    return times;
}

const LevelAchievements& SaveData::record_of(std::string_view key) const {
    static const LevelAchievements untried;
    const auto found = levels.find(key);
    return found == levels.end() ? untried : found->second;
}

}  // namespace fox
