#include <gtest/gtest.h>

#include "formats/level/level_bundle.hpp"
#include "game/kinds/bosses/boss.hpp"
#include "game/level/ground_snap.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

// Returns a standing position for every second metre of ground in the boss's camera region.
std::vector<Vec2> standing_spots(const LevelBundle& bundle, const LevelObject& boss) {
    const auto& regions = bundle.level.scenery.cameras;
    const auto arena = std::find_if(regions.rbegin(), regions.rend(),
                                    [&](const CameraRegion& region) { return region.area().contains(boss.centre()); });
    if (arena == regions.rend()) return {};
    const Terrain& terrain = bundle.level.terrain;
    const Bounds area = arena->area();
    std::vector<Vec2> spots;
    for (int metres = 1; metres < area.size().x; metres += 2) {
        const double x = area.min.x + metres;
        for (const auto& [y, edge] : terrain.surfaces_at(x, area.min.y, area.max.y)) {
            const auto centre = standing_centre(terrain, {x, y}, bundle.tuning.hero.radius_m);
            if (centre && edge->normal().y > 0.7) spots.push_back(*centre);
        }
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

class BossArenaTest : public testing::TestWithParam<const char*> {};

INSTANTIATE_TEST_SUITE_P(Campaign, BossArenaTest,
                         testing::Values("1-meadow/4-windmill", "2-caves/4-crusher-works", "3-peaks/4-observatory"));

TEST_P(BossArenaTest, StandingAndShootingLosesFromEverySpot) {
    const char* name = GetParam();
    Diagnostics diagnostics;
    const auto bundle = load_bundle(source_folder / "levels/campaign" / (name + std::string(".json")),
                                    source_folder / "assets", diagnostics);
    ASSERT_TRUE(bundle) << diagnostics.report();
    AttemptProgress progress;
    for (EntityId id = 0; id < std::ssize(bundle->level.objects); ++id) {
        const LevelObject& boss = bundle->level.objects[id];
        if (!boss.spec.is_boss) continue;
        const std::vector<Vec2> spots = standing_spots(*bundle, boss);
        EXPECT_GE(spots.size(), 8U) << name;
        for (const Vec2 spot : spots)
            EXPECT_FALSE(holds_out(*bundle, {progress, spot}, id))
                << name << ' ' << boss.name << " at " << spot.x << ' ' << spot.y;
        progress.latched.insert(id);
    }
}

}  // namespace
}  // namespace fox::test
