#include "formats/bundle.hpp"
#include "formats/inputs_file.hpp"
#include "game/boss.hpp"
#include "support/design_notes.hpp"
#include "support/shipped.hpp"
#include "support/trial.hpp"

namespace fox::test {
namespace {

namespace fs = std::filesystem;

State end_of(const Bundle& bundle, const Recording& recording) {
    Simulation simulation(bundle.level, bundle.tuning, recording.beginning);
    for (Playback playback(recording.stretches); !playback.finished();) simulation.tick(playback.next());
    return simulation.state();
}

TEST(ShippedLevels, EachIsCleanAndWonByItsRunWithoutADeath) {
    for (const fs::path& file : levels_under("")) {
        const auto [bundle, run] = shipped(file);
        EXPECT_EQ(run.beginning, Beginning{}) << file;
        const State end = end_of(*bundle, run);
        EXPECT_EQ(end.outcome, Outcome::won) << file;
        EXPECT_EQ(end.progress.deaths, 0) << file;
    }
}

// A boss is meant to punish standing still.
TEST(ShippedLevels, HeCanRestWhereverHeAppears) {
    for (const fs::path& file : levels_under("")) {
        const auto bundle = shipped(file).bundle;
        const Level& level = bundle->level;
        for (ThingId place = no_thing; place < std::ssize(level.objects); ++place) {
            if (place != no_thing && !level.objects[place].blueprint.is_arrival) continue;
            Beginning beginning;
            beginning.progress.checkpoint = place;
            Simulation simulation(level, bundle->tuning, beginning);
            const State& state = simulation.state();
            while (state.tick < 20 * ticks_per_second && state.hero.health == bundle->tuning.hearts())
                simulation.tick({});
            EXPECT_TRUE(state.hero.health == bundle->tuning.hearts() || boss_in_action(level, state) != nullptr)
                << file << " at x = " << simulation.hero_feet().x;
        }
    }
}

TEST(ShippedLevels, EachOfTheCampaignHasThreeLeavesACheckpointAndAParThatItsRunBeats) {
    for (const fs::path& file : levels_under("campaign")) {
        const auto [bundle, run] = shipped(file);
        const Level& level = bundle->level;
        const int ticks = end_of(*bundle, run).tick;
        EXPECT_EQ(level.count_of("golden_leaf"), 3U) << file;
        EXPECT_GT(level.count_of("checkpoint"), 0U) << file;
        EXPECT_GE(ticks, 40 * ticks_per_second) << file;
        EXPECT_LT(ticks, ticks_in(level.par_s)) << file;
    }
}

TEST(ShippedLevels, TheHardestPressesLeaveTimeForFingers) {
    for (const char* folder : {"campaign", "bonus"}) {
        for (const fs::path& file : levels_under(folder)) {
            const DesignNotes notes = design_notes_of(file);
            const int least_ticks = file.parent_path().filename() == "1-meadow" ? 20 : 12;
            EXPECT_FALSE(notes.presses.empty()) << file;
            for (const HardPress& press : notes.presses)
                EXPECT_GE(window_ticks(*notes.bundle, press), least_ticks) << file << ": " << press.what;
        }
    }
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
    const State end = end_of(*bundle, run.value());
    EXPECT_EQ(end.outcome, Outcome::won);
    EXPECT_EQ(end.progress.gems, 1);
}

TEST(ShippedLevels, HoppingRightAndShootingWinsNoneOfTheCampaign) {
    for (const fs::path& file : levels_under("campaign")) {
        Diagnostics diagnostics;
        const auto bundle = load_bundle(file, source_folder / "assets", diagnostics);
        Recording mindless;
        for (int hop = 0; hop < 300; ++hop) {
            mindless.add(right + jump + shoot, 50);
            mindless.add(right + shoot, 4);
        }
        EXPECT_EQ(end_of(*bundle, mindless).outcome, Outcome::playing) << file;
    }
}

}  // namespace
}  // namespace fox::test
