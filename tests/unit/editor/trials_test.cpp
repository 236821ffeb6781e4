#include <thread>
#include "formats/runs/inputs_file.hpp"
#include "unit/editor/editor_fixture.hpp"

namespace fox::test {
namespace {

class Trials : public EditorFixture {
protected:
    void wait_for_jobs() {
        while (editor->is_proving() || editor->is_rating()) {
            std::this_thread::yield();
            editor->advance(0, true);
        }
    }
    static InputRecording running_right(int ticks, const RunStart& spawn = {}) {
        return {"", spawn, {{ticks, Input{Button::right}}}};
    }
    // Stores the winning run, plays the stored file, and returns the area that the hero covers.
    Bounds area_of_stored_run() {
        press("F7");
        Diagnostics diagnostics;
        const LevelBundle& bundle = *report().bundle;
        Simulation simulation(bundle.level, bundle.tuning);
        Bounds area;
        for (InputPlayback playback(load_stored_run(file, bundle.level, bundle.tuning, diagnostics).value().spans);
             !playback.finished();) {
            simulation.tick(playback.next());
            area = area.with(simulation.hero_feet());
        }
        EXPECT_EQ(simulation.state().outcome, Outcome::won);
        return area;
    }
};

TEST_F(Trials, TheAuthorsOwnWinIsStoredOnlyIfItWinsFromTheStart) {
    open(TestLevel{.objects = {object("goal", {9, 0})}});
    EXPECT_FALSE(editor->keep_win(*report().bundle, running_right(10)));
    EXPECT_FALSE(editor->keep_win(*report().bundle, running_right(200, {.hero_centre = Vec2{7, 1}})));
    ASSERT_TRUE(editor->keep_win(*report().bundle, running_right(200)));
    EXPECT_GT(area_of_stored_run().max.x, 8);
    place("crate", {7, 0});
    EXPECT_FALSE(editor->has_proof());
}

TEST_F(Trials, WaypointsAreClickedAndGuideTheProver) {
    open(TestLevel{.objects = {object("goal", {24, 0})}, .start = {20, 0}});
    press("W");
    for (const Vec2 place : {Vec2{14, 0.5}, {16, 3}}) click(place);
    editor->tool().right_click({{16, 3}});
    ASSERT_THAT(editor->waypoints, testing::ElementsAre(Vec2{14, 0.5}));
    EXPECT_FALSE(editor->level.has_unsaved_work());
    press("F5");
    wait_for_jobs();
    EXPECT_TRUE(editor->has_proof());
    EXPECT_LT(Bounds::of(editor->reached).min.x, 16);
}

TEST_F(Trials, TheProverCanBeAskedForEveryCollectible) {
    open(TestLevel{.objects = {object("goal", {24, 0}), object("gem", {16, 0})}, .start = {20, 0}});
    choose("Prove every collectible too");
    press("F5");
    wait_for_jobs();
    EXPECT_THAT(editor->message.text, testing::HasSubstr("every collectible."));
    EXPECT_THAT(editor->missed, testing::IsEmpty());
}

TEST_F(Trials, RatingMarksWhereThePlayerOfTheChosenSkillDies) {
    open(TestLevel{{ground({{0, 0}, {12, 0}}), ground({{17, 0}, {17.6, 0}}), ground({{23, 0}, {30, 0}})},
                   {object("goal", {25, 0})}});
    editor->rating_skill = 0;
    press("F6");
    wait_for_jobs();
    EXPECT_THAT(editor->message.text, testing::StartsWith("A beginner model player"));
    EXPECT_THAT(editor->message.text, testing::HasSubstr("The worst place is"));
    EXPECT_NEAR(editor->deaths.at(0).x, 16, 7);
    ASSERT_FALSE(editor->worst_places.empty());
    EXPECT_NEAR(editor->worst_places.front().at.x, 16, 7);
    choose("Wipe the trail and the marks");
    EXPECT_TRUE(editor->worst_places.empty() && editor->deaths.empty());
}

TEST_F(Trials, FindingsSpeakOfTheEditorsToolsAndNeverOfTheFilesText) {
    open(TestLevel{
        .objects = {object("lift", {12, 4}), object("crate", {14, -3}), object("cannon", {18, 0}, "", R"("rate": 0)"),
                    object("door", {20, 0}), object("sign", {22, 0}), object("wind", {25, 0}, "", R"("strength": 0)"),
                    object("plate", {16, 6}, "", R"("targets": "far")"), object("door", {40, 0}, "far")},
        .more =
            R"("props": [{"type": "daisies", "at": [9, -4]}], "cameras": [{"type": "frame", "from": [3, 3], "to": [3, 3]}])"});
    EXPECT_EQ(report().findings.size(), 10U);
    for (const auto& finding : report().findings)
        EXPECT_EQ(finding.message.find_first_of("\"{"), std::string::npos) << finding.message;
}

}  // namespace
}  // namespace fox::test
