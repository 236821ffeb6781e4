#include "game/save.hpp"

#include <fmt/core.h>

#include "game/kinds/gem.hpp"
#include "game/kinds/golden_leaf.hpp"

namespace fox {
namespace {

std::string name_of(const Placement& placement) {
    if (!placement.name.empty()) return placement.name;
    return fmt::format("{} at {:.1f}, {:.1f}", placement.kind->name(), placement.at.x, placement.at.y);
}

ObjectNames names_of(const Level& level, const IdSet& ids) {
    ObjectNames names;
    for (const ThingId id : ids) names.insert(name_of(level.objects[id]));
    return names;
}

}  // namespace

Bookmark Bookmark::of(const Level& level, const Progress& progress, RunTime time) {
    return {name_of(level.objects[progress.checkpoint]), names_of(level, progress.collected),
            names_of(level, progress.latched), progress.deaths, time};
}

std::optional<Progress> Bookmark::progress_in(const Level& level) const {
    Progress progress{.deaths = deaths};
    for (ThingId id = 0; id < std::ssize(level.objects); ++id) {
        const Placement& placement = level.objects[id];
        const std::string name = name_of(placement);
        if (name == checkpoint && placement.blueprint.is_arrival) progress.checkpoint = id;
        if (collected.contains(name) && placement.blueprint.is_collectible) progress.collected.insert(id);
        if (latched.contains(name)) progress.latched.insert(id);
    }
    progress.gems = level.count_of(Gem::name, progress.collected);
    return progress.checkpoint == no_thing ? std::nullopt : std::optional(progress);
}

void LevelRecord::add_win(const Progress& progress, RunTime time, const std::string& level_fingerprint) {
    if (!best || time.beats(*best) || (!fingerprint.empty() && fingerprint != level_fingerprint)) best = time;
    fingerprint = level_fingerprint;
    gems = std::max(gems, progress.gems);
    deaths += progress.deaths;
    is_skipped = false;
    bookmark.reset();
}

const LevelRecord& Save::record_of(std::string_view level) const {
    static const LevelRecord untried;
    const auto found = levels.find(level);
    return found == levels.end() ? untried : found->second;
}

ObjectNames leaves_among(const Level& level, const IdSet& collected) {
    ObjectNames names;
    for (const ThingId id : collected) {
        if (level.objects[id].kind->name() == GoldenLeaf::name) names.insert(name_of(level.objects[id]));
    }
    return names;
}

}  // namespace fox
