#include <fmt/format.h>

#include "app/screens/cutscene_screen.hpp"
#include "unit/app/app_fixture.hpp"

namespace fox::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

// In this campaign, the first level has a secret exit to the left of its start, and a caged cub to the right. The
// secret exit leads to the bonus level, which leads to the last level. The other two main levels have a leaf each.
class Story : public AppFixture {
protected:
    Story() {
        keeps_manifest = true;
        write(first_level, TestLevel{.objects = {R"({"type": "goal", "secret": true, "at": [2, 0]})",
                                                 R"({"type": "character", "id": "cub", "caged": true, "at": [20, 0]})",
                                                 object("goal", {40, 0})},
                                     .more = R"("name": "First", "medals": {"gold": 9, "silver": 20, "bronze": 30})"}
                               .json());
        write("data/levels/second.json", short_level("Second").json());
        write("data/levels/last.json", short_level("Last").json());
        write("data/levels/bonus.json",
              TestLevel{.objects = {object("goal", {20, 0})}, .more = R"("name": "Bonus")"}.json());
        write("data/levels/pack.json", R"({"format": 1, "id": "test", "name": "Test", "map": "map.json", "levels": [
            {"id": "first-steps", "file": "campaign/1-meadow/1-first-steps.json", "world": "w"},
            {"id": "second", "file": "second.json", "world": "w"},
            {"id": "bonus", "file": "bonus.json", "world": "w", "bonus": true,
             "after": [{"level": "first-steps", "exit": "secret"}, {"leaves": 1}]},
            {"id": "last", "file": "last.json", "world": "w", "after": ["second", "bonus"]}]})");
        write("data/levels/map.json",
              R"({"w": {"name": "W", "sprite": "map/meadow", "spots": [[-6, 0], [-2, -2], [2, 2], [6, 0]],
            "figures": [{"rig": "beetle", "at": [5, 2], "boss": true}, {"rig": "cub", "at": [-8, 0], "cubs": 1},
                        {"rig": "golden_tree", "at": [-9, 0], "grows": true}]}})");
    }

    void pass(int index, const std::string& way = "Right") {
        app->screen_request = app->campaign_request(index);
        wait(0.1);
        win(way);
        choose({"Go on"});
    }
    const EndingScene& ending() const { return screen<CutsceneScreen>()->cutscene().ending().value(); }
    void watch_the_ending() {
        ASSERT_NE(screen<CutsceneScreen>(), nullptr);
        wait(ending().length_s() + 4);
    }
    void leave_the_ending() {
        press("Space");
        wait(0.5);
        ASSERT_NE(screen<WorldMapScreen>(), nullptr);
    }
    int clumps_drawn() const {
        int count = 0;
        for (int clump = 0; clump < 30; ++clump) count += draws(fmt::format("golden_tree/clump_{}.png", clump)) ? 1 : 0;
        return count;
    }
};

TEST_F(Story, ASecretExitWinsButSetsNoTimeMedalOrGhost) {
    start_first_level();
    win("Left");
    EXPECT_EQ(page().title, "A secret exit!");
    EXPECT_FALSE(screen<LevelScreen>()->results()->prizes().medal);
    choose({"Play again"});
    EXPECT_FALSE(play().race());
    const LevelAchievements saved = PlayerProfile(player).save().record_of(first_key);
    EXPECT_TRUE(saved.is_won && saved.found_secret_exit && saved.best.empty());
    EXPECT_EQ(saved.medal, Medal::none);
}

TEST_F(Story, ASecretExitOpensABranchOnceAndTheBranchIsAShortCut) {
    start();
    pass(0, "Left");
    EXPECT_THAT(shown_map().links, Contains(WorldMapLink{0, 2, true, true, true}));
    EXPECT_FALSE(draws("map/step.png"));
    wait(1);
    EXPECT_TRUE(draws("map/step.png"));
    EXPECT_EQ(shown_map().focus, 0) << "he waits for the path";
    wait(1);
    EXPECT_EQ(shown_map().focus, 2);
    press("Return");
    win();
    choose({"Go on"});
    wait(2);
    EXPECT_TRUE(shown_map().focus == 3 && shown_map().levels[3].is_unlocked && !shown_map().levels[1].is_won);
    pass(0, "Left");
    EXPECT_THAT(shown_map().links, Contains(WorldMapLink{0, 2, true, true, false}));
}

TEST_F(Story, AnUnfoundSecretExitIsMarkedOnceItsLevelIsWon) {
    start(OpenWorldMap{});
    EXPECT_FALSE(draws("menu/hidden_exit.png"));
    press("Return");
    win();
    EXPECT_TRUE(screen<LevelScreen>()->results()->prizes().has_hidden_exit);
    choose({"Go on"});
    wait(2);
    EXPECT_TRUE(draws("menu/hidden_exit.png") && !draws("map/step.png"));
    EXPECT_EQ(shown_map().focus, 1);
    EXPECT_EQ(
        shown_map().levels[2].remark,
        "It opens when you have found the secret exit of First, or found 1 golden leaf in this world (you have 0).");
    pass(1);
    EXPECT_TRUE(shown_map().levels[2].is_unlocked) << "the leaf opens it too";
    pass(0, "Left");
    EXPECT_TRUE(draws("menu/secret_exit.png") && !draws("menu/hidden_exit.png"));
}

TEST_F(Story, ACubIsHomeAsSoonAsItIsRescuedAndCountsOnce) {
    start(OpenWorldMap{});
    EXPECT_FALSE(draws("cub/head.png"));
    press("Return");
    hold_until("Right", [&] { return x() > 22; });
    start(OpenWorldMap{});
    EXPECT_TRUE(draws("cub/head.png"));
    EXPECT_EQ(record().cubs, ObjectRefs{{"cub"}});
    press("Return");
    win();
    EXPECT_TRUE(screen<LevelScreen>()->results()->prizes().rescued_a_cub);
    choose({"Go on"});
    EXPECT_EQ(shown_map().cubs, 1);
}

TEST_F(Story, TheTreeGrowsWithTheLeavesAndTheLastOneEarnsTheTrueEndingOnce) {
    start(OpenWorldMap{});
    EXPECT_EQ(clumps_drawn(), 0);
    EXPECT_TRUE(draws("beetle/shell.png"));
    pass(3);
    watch_the_ending();
    EXPECT_EQ(ending().grown_share(), 0.5);
    EXPECT_FALSE(ending().is_at_the_festival() || draws("cub/head.png"));
    leave_the_ending();
    EXPECT_FALSE(draws("beetle/shell.png") || draws("golden_tree/glints.png"));
    const int half = clumps_drawn();

    pass(0);
    press("Return");
    hold_until("Right", [&] { return x() > 22; });
    press("Escape");
    choose({"To the map"});
    watch_the_ending();
    EXPECT_TRUE(ending().is_at_the_festival() && draws("cub/head.png"));
    leave_the_ending();
    EXPECT_EQ(clumps_drawn(), 2 * half);
    EXPECT_TRUE(draws("golden_tree/glints.png"));
    start(OpenWorldMap{});
    EXPECT_NE(screen<WorldMapScreen>(), nullptr);
}

TEST_F(Story, AllTheLeavesEarnNoEndingBeforeTheLastLevelIsPassed) {
    start();
    pass(1);
    app->screen_request = app->campaign_request(3);
    hold_until("Right", [&] { return x() > 22; });
    start(OpenWorldMap{});
    EXPECT_NE(screen<WorldMapScreen>(), nullptr);
    pass(3);
    wait(3.1);
    press("Space");
    EXPECT_TRUE(ending().is_at_the_festival()) << "a press goes to the credits";
    leave_the_ending();
}

TEST_F(Story, AFigureCannotGrowWithoutTheClipForIt) {
    write("data/levels/map.json", R"({"w": {"name": "W", "sprite": "map/meadow", "spots": [[0, 0]],
        "paths": [{"from": 1, "to": 2}], "figures": [{"rig": "cub", "at": [0, 0], "grows": true}]}})");
    start();
    app->screen_request = OpenWorldMap{};
    send_events({});
    EXPECT_THAT(app->output.messages, HasSubstr(R"(needs a rig with a clip named "grow")"));
    EXPECT_THAT(app->output.messages, HasSubstr(R"("to" must be from 1 to 1)"));
}

}  // namespace
}  // namespace fox::test
