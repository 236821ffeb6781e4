#include <malloc.h>

#include "formats/runs/inputs_file.hpp"
#include "formats/runs/state_line.hpp"
#include "unit/app/app_fixture.hpp"

namespace fox::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

class Ghosts : public AppFixture {
protected:
    std::filesystem::path best_run_file() const {
        return app->profile.best_run_file(first_key, play().run().recording().fingerprint);
    }
    bool has_best_run() const { return std::filesystem::exists(best_run_file()); }
    void allow_rewinding() {
        app->profile.change_settings([](Settings& settings) { settings.assists.rewind = true; });
    }
};
using Rewinding = Ghosts;

TEST_F(Ghosts, TheBestRunIsRacedWithASplitAndOnlyABetterOneReplacesIt) {
    start_first_level();
    wait(1);
    win();
    const int first_ticks = best().ticks;
    choose({"Play again"});
    wait(3);
    hold_until("Right", [&] { return x() > 16; });
    EXPECT_NEAR(play().race()->split().value(), 1.9 * ticks_per_second, 6);
    win();
    choose({"Play again"});
    EXPECT_EQ(play().race()->ghost_run().time.ticks, first_ticks);
    win();
    EXPECT_EQ(page().title, "A new best!");
    choose({"Play again"});
    EXPECT_LT(play().race()->ghost_run().time.ticks, first_ticks - 100);
}

TEST_F(Ghosts, AFriendsRunIsRacedFromTheFolderOrByADropUnlessItLoses) {
    write("share/ghosts/friend.inputs", "900 right\n");
    start_first_level();
    press("Escape");
    choose({"Ghost", "friend"});
    EXPECT_EQ(play().race()->ghost_run().name, "friend");
    send_events({.dropped_files = {write("loser.inputs", "900 left\n")}});
    EXPECT_THAT(screens->current_message(), HasSubstr("loser.inputs does not win"));
    send_events({.dropped_files = {write("other.inputs", "60\n900 right\n")}});
    EXPECT_EQ(play().race()->ghost_run().name, "other");
}

TEST_F(Ghosts, EachVersionOfALevelKeepsItsOwn) {
    start_first_level();
    win();
    const int ticks = best().ticks;
    TestLevel edited = short_level("First");
    edited.objects.push_back(object("gem", {30, 0}));
    write(first_level, edited.json());
    start_first_level();
    EXPECT_FALSE(play().race() || has_best_run());
    EXPECT_THAT(screens->current_message(), HasSubstr("Your ghost is from an earlier version"));
    wait(2);
    win();
    choose({"Play again"});
    EXPECT_GT(play().race()->ghost_run().time.ticks, ticks + 200);
    write(first_level, short_level("First").json());
    start_first_level();
    EXPECT_EQ(play().race()->ghost_run().time.ticks, ticks);
}

TEST_F(Ghosts, OneThatNoLongerWinsIsSetAside) {
    start_first_level();
    win();
    const std::filesystem::path file = best_run_file();
    write(file.lexically_relative(folder.path()), "10 left\n");
    start_first_level();
    EXPECT_FALSE(play().race() || has_best_run());
    EXPECT_THAT(screens->current_message(), HasSubstr("set aside as " + file.filename().string() + ".outdated-1"));
    EXPECT_EQ(std::filesystem::file_size(file.string() + ".outdated-1"), 8U);
}

TEST_F(Ghosts, OneThatTheFirstReleaseStoredIsStillRaced) {
    start_first_level();
    const std::string header = "#! fingerprint " + play().run().recording().fingerprint;
    write("share/ghosts/slot-1/campaign/1-meadow/1-first-steps.inputs", header + "\n900 right\n");
    start_first_level();
    EXPECT_TRUE(play().race() && has_best_run());
}

TEST_F(Ghosts, OneThatCannotBeWrittenIsRacedAndTriedAgainOnQuitting) {
    const std::filesystem::path in_the_way = write("share/ghosts", "");
    start_first_level();
    win();
    EXPECT_THAT(screens->current_message(), HasSubstr("Your ghost was not saved"));
    choose({"Play again"});
    EXPECT_TRUE(play().race());
    const std::filesystem::path file = best_run_file();
    std::filesystem::remove(in_the_way);
    ask(AppRequest::close);
    EXPECT_TRUE(std::filesystem::exists(file));
}

TEST_F(Ghosts, AReloadedRunNeverBecomesOne) {
    start_first_level();
    hold_until("Right", [&] { return x() > 30; });
    TestLevel edited = short_level("First");
    edited.objects.push_back(object("gem", {60, 0}));
    write(first_level, edited.json());
    wait(1);
    win();
    EXPECT_TRUE(best().is_assisted);
    EXPECT_GT(best().ticks, 500) << "what came before the edit counts";
    EXPECT_FALSE(has_best_run());
}

TEST_F(Rewinding, MarksTheTimeEvenIfThePlayerQuitsInTheMiddleOfIt) {
    start_first_level();
    allow_rewinding();
    hold_until("Right", [&] { return x() > 30; });
    key("D", true);
    wait(0.3);
    ask(AppRequest::close);
    EXPECT_TRUE(record().saved_checkpoint->time.is_assisted);
}

TEST_F(Ghosts, ShowMeComesAfterThreeDeathsInOnePlaceAndChangesNothing) {
    const auto file =
        write("a.json", TestLevel{.objects = {object("spikes", {20, 0}), object("goal", {40, 0})}}.json());
    write("a.inputs", "180 right\n60 right jump\n900 right\n");
    start(PlayLevelRequest{file});
    for (int deaths = 1; deaths <= 3; ++deaths) {
        press("Escape");
        EXPECT_THAT(labels(), Not(Contains("Show me")));
        press("Escape");
        hold_until("Right", [&] { return state().progress.deaths == deaths; });
        wait(2);
    }
    press("Escape");
    const GameState before = state();
    choose({"Show me"});
    wait(2);
    EXPECT_FALSE(screens->is_still());
    wait_until([&] { return screen<LevelScreen>()->is_still(); });
    EXPECT_FALSE(screens->is_still()) << "the menu has to be drawn again";
    EXPECT_EQ(page().title, "Paused");
    EXPECT_EQ(state(), before);
}

TEST_F(Rewinding, IsAnAssistThatUndoesADeathAndLeavesNoGhost) {
    TestLevel level = short_level("First");
    level.objects.push_back(object("spikes", {2, 0}));
    write(first_level, level.json());
    start_first_level();
    key("D", true);
    wait(0.5);
    key("D", false);
    EXPECT_GT(state().tick, 60);
    allow_rewinding();
    hold_until("Left", [&] { return !state().hero.alive(); });
    hold_until("D", [&] { return x() == 5; });
    EXPECT_EQ(state().progress.deaths, 0);
    win();
    EXPECT_TRUE(best().is_assisted);
    EXPECT_FALSE(has_best_run());
}

TEST_F(Rewinding, GoesBackThirtySecondsInTheLabAndARecordingStillReplays) {
    const auto room = write(
        "lab/a.json", TestLevel{.objects = {object("crate", {8, 0}, "a"), object("crate", {8.4, 1}, "b")}}.json());
    start(PlayLevelRequest{.file = room, .setup = {.is_recorded = true}});
    hold_until("Right", [&] { return x() > 12; });
    wait(32);
    const int tick = state().tick;
    key("D", true);
    wait(20);
    EXPECT_NEAR(tick - state().tick, 30 * ticks_per_second + 4, 4);
    key("D", false);
    hold_until("Right", [&] { return x() > 20; });
    const auto bundle = play().run().simulated_bundle();
    ask(AppRequest::close);

    Diagnostics diagnostics;
    const auto recording = load_inputs(write("run.inputs", inputs_text(app->first_result->recording)), bundle->level,
                                       bundle->tuning, diagnostics);
    Simulation replay(bundle->level, bundle->tuning);
    for (InputPlayback playback(recording.value().spans); !playback.finished();) replay.tick(playback.next());
    EXPECT_EQ(state_line(replay), app->first_result->state_line);
    EXPECT_FALSE(can_be_a_ghost(*recording));
}

TEST(RewindHistory, KeepsThirtySecondsWithinTwentyMegabytesInACrowd) {
    TestLevel crowd;
    for (int column = 0; column < 30; ++column) {
        for (int row = 0; row < 20; ++row) crowd.objects.push_back(object("crate", {8 + 1.1 * column, 1.0 * row}));
    }
    GameState state = TestRun(crowd).wait(1).state();
    ASSERT_EQ(state.loaded.size(), 600U);
    const auto in_use = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
    const size_t before = in_use();
    RewindHistory history;
    for (; state.tick < 50 * ticks_per_second; ++state.tick) {
        history.record(state);
        ASSERT_LT(in_use() - before, 20'000'000U);
    }
    EXPECT_GE(state.tick - history.rewind_to(0).tick, 30 * ticks_per_second);
}

TEST_F(Ghosts, HalfSpeedHalvesTheTicksAndMarksTheTime) {
    start_first_level();
    press("Escape");
    choose({"Assists"});
    for (int presses = 0; presses < 9; ++presses) press("Left");
    choose({"Back", "Play on"});
    const int tick = state().tick;
    wait(2);
    EXPECT_NEAR(state().tick - tick, ticks_per_second, 1);
    win();
    EXPECT_EQ(page().info_lines.front().label, "Time, assisted");
}

}  // namespace
}  // namespace fox::test
