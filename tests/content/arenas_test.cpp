#include <gtest/gtest.h>

#include "formats/level/level_bundle.hpp"
#include "game/kinds/bosses/boss.hpp"
#include "game/kinds/bosses/boss_trigger.hpp"
#include "game/level/ground_snap.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

// Returns a standing position for every second metre of ground near the boss, in its camera region.
std::vector<Vec2> standing_spots(const LevelBundle& bundle, const LevelObject& boss) {
    constexpr double reach_m = 26;
    const auto& regions = bundle.level.scenery.cameras;
    const auto arena = std::find_if(regions.rbegin(), regions.rend(),
                                    [&](const CameraRegion& region) { return region.area().contains(boss.centre()); });
    if (arena == regions.rend()) return {};
    const Terrain& terrain = bundle.level.terrain;
    const Bounds area = arena->area();
    std::vector<Vec2> spots;
    for (int metres = 1; metres < area.size().x; metres += 2) {
        const double x = area.min.x + metres;
        if (std::abs(x - boss.at.x) > reach_m) continue;
        for (const auto& [y, edge] : terrain.surfaces_at(x, area.min.y, area.max.y)) {
            const auto centre = standing_centre(terrain, {x, y}, bundle.tuning.hero.radius_m);
            if (centre && edge->normal().y > 0.7) spots.push_back(*centre);
        }
    }
    // The floor of an arena may be a collapsing block.
    for (const LevelObject& block : bundle.level.objects) {
        const Vec2 top = block.at + up * (block.spec.size.y + bundle.tuning.hero.radius_m);
        if (block.kind->name() != "collapsing_block" || block.spec.size.x < block.spec.size.y || !area.contains(top))
            continue;
        for (const double share : {-0.4, 0.0, 0.4}) spots.push_back(top + Vec2{share * block.spec.size.x, 0});
    }
    return spots;
}

// Returns whether the hero can stand at the spawn, wake the boss, and win or survive 90 s by only firing pellets.
bool holds_out(const LevelBundle& bundle, const RunStart& spawn, EntityId phase) {
    Simulation fight(bundle.level, bundle.tuning, spawn);
    const GameState& state = fight.state();
    fight.tick(bundle.level.objects[phase].at.x < state.hero.motion.centre.x ? left : right);
    while (state.hero.alive() && state.tick < 90 * ticks_per_second) {
        fight.tick(shoot);
        if (state.is_on(phase)) return true;
        const bool stands_in_a_fight = state.hero.is_supported() && fighting_boss(bundle.level, state) != nullptr;
        if (state.tick == ticks_per_second && !stands_in_a_fight) return false;
    }
    return state.hero.alive();
}

constexpr std::array boss_levels{"1-meadow/5-windmill", "2-caves/5-crusher-works", "3-peaks/5-observatory"};

auto load_boss_level(const std::string& name) {
    Diagnostics diagnostics;
    auto bundle =
        load_bundle(source_folder / "levels/campaign" / (name + ".json"), source_folder / "assets", diagnostics);
    if (!bundle) throw std::runtime_error(diagnostics.report());
    return bundle;
}

// What all the phases of a level's boss add up to.
struct FightSummary {
    int phases = 0;
    int blows = 0;
    std::set<size_t> attack_types;
    uint32_t weaknesses = 0;
    bool has_a_chase = false;
};

FightSummary fight_in(const Level& level) {
    FightSummary fight;
    for (const LevelObject& object : level.objects) {
        if (!object.spec.is_boss) continue;
        const BossConfig& config = object.config_of<BossBase>();
        ++fight.phases;
        fight.blows += config.blow_count();
        for (const BossAttack& attack : config.attacks) fight.attack_types.insert(attack.type);
        fight.weaknesses |= config.weaknesses.bits;
        fight.has_a_chase = fight.has_a_chase || config.has_a_path();
    }
    return fight;
}

class BossArenaTest : public testing::TestWithParam<const char*> {};

INSTANTIATE_TEST_SUITE_P(Campaign, BossArenaTest, testing::ValuesIn(boss_levels));

TEST_P(BossArenaTest, HasThreePhasesSixBlowsFourAttacksAndAChase) {
    const FightSummary fight = fight_in(load_boss_level(GetParam())->level);
    EXPECT_GE(fight.phases, 3);
    EXPECT_GE(fight.blows, 6);
    EXPECT_GE(fight.attack_types.size(), 4U);
    EXPECT_TRUE(fight.has_a_chase);
}

TEST(CampaignBosses, NoTwoShareTheirSetOfAnswers) {
    std::set<uint32_t> answers;
    for (const char* name : boss_levels) answers.insert(fight_in(load_boss_level(name)->level).weaknesses);
    EXPECT_EQ(answers.size(), boss_levels.size());
}

TEST_P(BossArenaTest, StandingAndShootingLosesFromEverySpot) {
    const auto bundle = load_boss_level(GetParam());
    const Level& level = bundle->level;
    AttemptProgress progress;
    for (EntityId id = 0; id < std::ssize(level.objects); ++id) {
        const LevelObject& boss = level.objects[id];
        if (!boss.spec.is_boss) continue;
        const std::vector<Vec2> spots = standing_spots(*bundle, boss);
        EXPECT_GE(spots.size(), 8U) << boss.name;
        for (const Vec2 spot : spots)
            EXPECT_FALSE(holds_out(*bundle, {progress, spot}, id)) << boss.name << " at " << spot.x << ' ' << spot.y;
        progress.latched.insert(id);
        for (const EntityId target : boss.targets) {
            const LevelObject& object = level.objects[target];
            if (object.kind->name() == BossTrigger::name && object.config_of<BossTrigger>().on == BossTrigger::On::blow)
                progress.latched.insert(target);
        }
    }
}

}  // namespace
}  // namespace fox::test
