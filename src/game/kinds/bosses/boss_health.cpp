#include "game/kinds/bosses/boss_health.hpp"

#include <numeric>

#include "game/kinds/bosses/boss.hpp"

namespace fox {
namespace {

// Returns the first of the objects that is a later phase of the same boss if `order` is 1, or an earlier one if -1.
EntityId phase_among(const std::vector<EntityId>& ids, const Level& level, const LevelObject& boss, int order) {
    const auto found = std::ranges::find_if(ids, [&](EntityId id) {
        const LevelObject& other = level.objects[id];
        return other.kind == boss.kind &&
               sign(other.config_of<BossBase>().phase - boss.config_of<BossBase>().phase) == order;
    });
    return found == ids.end() ? no_entity : *found;
}

EntityId phase_before(const Level& level, EntityId phase) {
    return phase_among(level.objects[phase].sources, level, level.objects[phase], -1);
}

const Entity* find_boss(const Level& level, const GameState& state, const auto& is_wanted) {
    const auto found = std::ranges::find_if(state.loaded, [&](const Entity& entity) {
        return level.objects[entity.id].spec.is_boss && is_wanted(entity.state.as<BossState>());
    });
    return found == state.loaded.end() ? nullptr : &*found;
}

const Entity* fighting_entity(const Level& level, const GameState& state) {
    return find_boss(level, state, [](const BossState& boss) { return boss.is_fighting(); });
}

}  // namespace

EntityId next_phase(const Level& level, EntityId phase) {
    return phase_among(level.objects[phase].targets, level, level.objects[phase], 1);
}

const LevelObject* fighting_boss(const Level& level, const GameState& state) {
    const Entity* boss = fighting_entity(level, state);
    return boss == nullptr ? nullptr : &level.objects[boss->id];
}

const LevelObject* boss_to_watch(const Level& level, const GameState& state) {
    const Entity* boss = find_boss(level, state, [](const BossState& one) {
        return one.is_fighting() || (one.is_beaten() && one.activity != BossActivity::beaten);
    });
    return boss == nullptr ? nullptr : &level.objects[boss->id];
}

int BossHealth::full() const {
    return std::accumulate(phases.begin(), phases.end(), 0);
}

std::optional<BossHealth> boss_health(const Level& level, const GameState& state) {
    const Entity* boss = fighting_entity(level, state);
    if (boss == nullptr) return std::nullopt;
    const auto blows_of = [&](EntityId phase) { return level.objects[phase].config_of<BossBase>().blow_count(); };
    BossHealth health;
    for (EntityId phase = boss->id; phase != no_entity; phase = next_phase(level, phase))
        health.phases.push_back(blows_of(phase));
    health.left = health.full() - boss->state.as<BossState>().blows_taken;
    for (EntityId phase = phase_before(level, boss->id); phase != no_entity; phase = phase_before(level, phase))
        health.phases.insert(health.phases.begin(), blows_of(phase));
    return health;
}

}  // namespace fox
