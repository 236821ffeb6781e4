#include <gtest/gtest.h>

#include "formats/level/level_bundle.hpp"
#include "formats/runs/inputs_file.hpp"
#include "game/kinds/bosses/boss.hpp"
#include "support/shipped_levels.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

namespace fs = std::filesystem;

class ShippedLevelTest : public testing::TestWithParam<fs::path> {};
class CampaignLevelTest : public ShippedLevelTest {};

INSTANTIATE_TEST_SUITE_P(All, ShippedLevelTest, testing::ValuesIn(levels_under("")), name_of_case);
INSTANTIATE_TEST_SUITE_P(Campaign, CampaignLevelTest, testing::ValuesIn(levels_under("campaign")), name_of_case);

TEST_P(ShippedLevelTest, IsCleanAndWonByItsRunWithoutADeath) {
    const fs::path& file = GetParam();
    const auto [bundle, run] = load_shipped_level(file);
    EXPECT_EQ(run.spawn, RunStart{});
    const GameState end = end_of(*bundle, run);
    EXPECT_EQ(end.outcome, Outcome::won);
    EXPECT_EQ(end.progress.deaths, 0);
}

// A boss is meant to punish standing still.
TEST_P(ShippedLevelTest, LetsTheHeroRestWhereverHeAppears) {
    const fs::path& file = GetParam();
    const auto bundle = load_shipped_level(file).bundle;
    const Level& level = bundle->level;
    for (EntityId place = no_entity; place < std::ssize(level.objects); ++place) {
        if (place != no_entity && !level.objects[place].spec.is_spawn_point) continue;
        RunStart spawn;
        spawn.progress.checkpoint = place;
        Simulation simulation(level, bundle->tuning, spawn);
        const GameState& state = simulation.state();
        while (state.tick < 20 * ticks_per_second && state.hero.health == bundle->tuning.hearts()) simulation.tick({});
        EXPECT_TRUE(state.hero.health == bundle->tuning.hearts() || fighting_boss(level, state) != nullptr)
            << "at x = " << simulation.hero_feet().x;
    }
}

TEST_P(CampaignLevelTest, HasThreeLeavesACheckpointAndAGoldMedalThatAStoredRunEarns) {
    const fs::path& file = GetParam();
    const auto [bundle, run] = load_shipped_level(file);
    const Level& level = bundle->level;
    const int ticks = end_of(*bundle, run).tick;
    EXPECT_EQ(level.count_of("golden_leaf"), 3U);
    EXPECT_GT(level.count_of("checkpoint"), 0U);
    EXPECT_GE(ticks, 40 * ticks_per_second);
    Diagnostics diagnostics;
    const fs::path fast_file = stored_run_path(file, ways::fast);
    const auto best = fs::exists(fast_file) ? load_inputs(fast_file, level, bundle->tuning, diagnostics) : run;
    EXPECT_EQ(level.medals.earned_by(end_of(*bundle, best.value()).tick), Medal::gold);
}

TEST(OldFiles, ALevelAndARunInFormatOneOpenWhole) {
    Diagnostics diagnostics;
    const auto bundle =
        load_bundle(source_folder / "tests/fixtures/format-1.json", source_folder / "assets", diagnostics);
    ASSERT_TRUE(bundle) << diagnostics.report();
    const auto run =
        load_inputs(source_folder / "tests/fixtures/format-1.inputs", bundle->level, bundle->tuning, diagnostics);
    ASSERT_EQ(diagnostics.report(), "");
    EXPECT_EQ(bundle->level.objects.size(), 24U);
    const GameState end = end_of(*bundle, run.value());
    EXPECT_EQ(end.outcome, Outcome::won);
    EXPECT_EQ(end.progress.gems, 1);
}

TEST_P(CampaignLevelTest, IsNotWonByHoppingRightAndShooting) {
    const fs::path& file = GetParam();
    Diagnostics diagnostics;
    const auto bundle = load_bundle(file, source_folder / "assets", diagnostics);
    InputRecording mindless;
    for (int hop = 0; hop < 300; ++hop) {
        mindless.add(right + jump + shoot, 50);
        mindless.add(right + shoot, 4);
    }
    EXPECT_EQ(end_of(*bundle, mindless).outcome, Outcome::playing);
}

}  // namespace
}  // namespace fox::test
