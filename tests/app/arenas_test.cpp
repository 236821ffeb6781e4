#include <gtest/gtest.h>

#include "formats/bundle.hpp"
#include "game/boss.hpp"
#include "game/seating.hpp"
#include "support/trial.hpp"

namespace fox::test {
namespace {

// Every second metre of what he can stand on, in the camera region that the boss is in.
std::vector<Vec2> standing_spots(const Bundle& bundle, const Placement& boss) {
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
            const auto centre = standing_room(terrain, {x, y}, bundle.tuning.hero.radius_m);
            if (centre && edge->normal().y > 0.7) spots.push_back(*centre);
        }
    }
    return spots;
}

// Whether he could stand there, and the boss woke, and was then still not the winner after 90 s of pellets.
bool holds_out(const Bundle& bundle, const Beginning& beginning, ThingId phase) {
    Simulation fight(bundle.level, bundle.tuning, beginning);
    const State& state = fight.state();
    fight.tick(bundle.level.objects[phase].at.x < state.hero.motion.centre.x ? left : right);
    while (state.hero.alive() && state.tick < 90 * ticks_per_second) {
        fight.tick(shoot);
        if (state.is_on(phase)) return true;
        const bool stands_in_a_fight = state.hero.is_steady() && boss_in_action(bundle.level, state) != nullptr;
        if (state.tick == ticks_per_second && !stands_in_a_fight) return false;
    }
    return state.hero.alive();
}

TEST(Arenas, StandingAndShootingLosesFromEverySpot) {
    for (const char* name : {"1-meadow/4-windmill", "2-caves/4-crusher-works", "3-peaks/4-observatory"}) {
        Diagnostics diagnostics;
        const auto bundle = load_bundle(source_folder / "levels/campaign" / (name + std::string(".json")),
                                        source_folder / "assets", diagnostics);
        ASSERT_TRUE(bundle) << diagnostics.report();
        Progress progress;
        for (ThingId id = 0; id < std::ssize(bundle->level.objects); ++id) {
            const Placement& boss = bundle->level.objects[id];
            if (!boss.blueprint.is_boss) continue;
            const std::vector<Vec2> spots = standing_spots(*bundle, boss);
            EXPECT_GE(spots.size(), 8U) << name;
            for (const Vec2 spot : spots)
                EXPECT_FALSE(holds_out(*bundle, {progress, spot}, id))
                    << name << ' ' << boss.name << " at " << spot.x << ' ' << spot.y;
            progress.latched.insert(id);
        }
    }
}

}  // namespace
}  // namespace fox::test
