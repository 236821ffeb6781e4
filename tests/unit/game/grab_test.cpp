#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/test_run.hpp"

namespace fox::test {
namespace {

TestLevel beside_a(std::string_view kind, std::vector<std::string> others = {}, std::vector<std::string> pieces = {}) {
    others.push_back(object(kind, {6.1, 0}, "load"));
    pieces.push_back(flat());
    return {pieces, others};
}

TestRun& pick_up(TestRun& run) {
    return run.wait(30).hold(50, grab);
}

TestRun& set_down(TestRun& run) {
    return run.hold(4, grab + down).hold(4, down).wait(90);
}

// The rope's top is at (14, 9), over a pit that begins at x = 10.
TestLevel rope_over_a_pit(std::vector<std::string> others = {}) {
    others.push_back(object("rope", {14, 1}, "rope", R"("length": 8)"));
    return {{ground({{0, 0}, {10, 0}, {10, -20}, {80, -20}})}, others};
}

TestRun& leap_onto_rope(TestRun& run, Input way = right) {
    run.hold_until(way, [&] { return run.feet().x > 9.5; });
    return run.hold_until(way + jump + grab, [&] { return run.hero().mode == HeroMode::hanging; });
}

TEST(Carrying, HeRunsAndJumpsWithTheLoadOverhead) {
    for (const char* kind : {"crate", "keg", "frail_crate"}) {
        TestRun run(beside_a(kind));
        pick_up(run).hold(60, grab + right).hold(120, grab + right + jump).hold(20, grab);
        EXPECT_NEAR(run.visited().max.y, 2.2, 0.1) << kind;
        EXPECT_LT(distance(run.centre("load"), run.feet() + up * 1.6), 0.15) << kind;
    }
}

TEST(Carrying, AThrowDefeatsAnEnemyAndLightsAKeg) {
    TestRun crate(beside_a("crate", {object("bristler", {10, 0}, "enemy")}));
    EXPECT_FALSE(pick_up(crate).wait(120).exists("enemy"));
    TestRun keg(beside_a("keg"));
    pick_up(keg).hold(30, grab + right).tap(right).wait(240);
    EXPECT_EQ(keg.count(events::exploded), 1);
    EXPECT_EQ(keg.hero().health, 3);
}

TEST(Carrying, UpThrowsItHighAndItMissesHisHead) {
    TestRun run(beside_a("crate"));
    EXPECT_GT(pick_up(run).watch("load", 200, look_up).max.y, 4.5);
    EXPECT_EQ(run.hero().health, 3);
}

TEST(Carrying, SettingDownIsGentleAndStacks) {
    TestRun keg(beside_a("keg"));
    set_down(pick_up(keg)).wait(120);
    EXPECT_LT(distance(keg.centre("load"), {5.9, 0.5}), 0.1);
    TestRun stack(beside_a("frail_crate", {object("crate", {12, 0}, "base")}));
    pick_up(stack).hold_until(grab + right, [&] { return stack.feet().x > 11; });
    EXPECT_LT(distance(set_down(stack).centre("load"), {12, 1.5}), 0.15);
}

TEST(Carrying, ALowRoofKnocksTheLoadOutOfHisHands) {
    TestRun run(beside_a("crate", {}, {block(12, 1.2, 20, 6)}));
    pick_up(run).hold(200, grab + right);
    EXPECT_FALSE(run.hero().is_holding());
    EXPECT_GT(run.feet().x, 14);
    EXPECT_LT(run.centre("load").x, 12.5);
}

TEST(Carrying, TheLoadGoesThroughPlatformsWithHim) {
    TestRun run(beside_a("crate", {}, {platform({{2, 2.6}, {9, 2.6}})}));
    EXPECT_TRUE(pick_up(run).hold(120, grab + jump).hero().is_carrying());
    EXPECT_NEAR(run.centre("load").y, 1.6, 0.05);
}

TEST(Carrying, AHitDropsTheLoadWithoutCrushingHim) {
    TestRun run(beside_a("crate", {object("beetle", {1, 0})}));
    pick_up(run).hold_until(grab, [&] { return run.hero().health < 3; });
    EXPECT_FALSE(run.hold(100, grab).hero().is_holding());
    EXPECT_EQ(run.hero().health, 2);
}

TEST(Pulling, ABigCrateFollowsHimAndAHugeOneDoesNot) {
    const auto moved_m = [](double size_m) {
        const double x = 5.6 + size_m / 2;
        TestRun run(
            {{ground({{-20, 0}, {20, 0}})}, {object("crate", {x, 0}, "c", fmt::format(R"("size": {})", size_m))}});
        return x - pick_up(run).hold(240, grab + left).wait(60).centre("c").x;
    };
    EXPECT_GT(moved_m(2), 4.5);
    EXPECT_NEAR(moved_m(3), 0, 0.001);
}

TEST(Pulling, LettingGoWhileHeLeansOnItDoesNotLetHimThrough) {
    TestRun run({{flat(), block(7.65, -1, 9, 9)}, {object("crate", {6.6, 0}, "", R"("size": 2)")}});
    EXPECT_LT(pick_up(run).hold(60, grab + right).hold(120, right).feet().x, 5.3);
}

TEST(Pulling, ASmallCrateUnderALowRoofIsPulledOut) {
    TestRun run(beside_a("crate", {}, {block(3, 1.1, 20, 6)}));
    EXPECT_EQ(pick_up(run).hero().mode, HeroMode::pulling);
    EXPECT_LT(run.hold(120, grab + left).centre("load").x, 4.5);
}

TEST(Ropes, ACatchAndALettingGoKeepHisSpeed) {
    TestRun run(rope_over_a_pit());
    leap_onto_rope(run.wind_up(), right + down);
    EXPECT_GT(run.speed(), 13.5);
    const Vec2 velocity = run.hold(20, grab).velocity();
    EXPECT_LT(distance(run.tap(nothing).velocity(), velocity), 0.4);
}

TEST(Ropes, AJumpAddsToHisSwing) {
    TestRun run(rope_over_a_pit());
    const Vec2 velocity = leap_onto_rope(run.land()).hold(30, grab).velocity();
    EXPECT_LT(distance(run.tap(grab + jump).velocity(), velocity + up * 10), 0.01);
    EXPECT_EQ(run.hold(60, grab + jump).count(events::caught_rope), 1);
}

TEST(Ropes, PumpingBuildsASwingThatWouldDieAway) {
    const auto highest_late_m = [](bool pumps) {
        TestRun run({{flat()}, {object("rope", {5, 1}, "", R"("length": 8)")}, {4.5, 3}});
        double highest_m = 0;
        for (int tick = 0; tick < 1800; ++tick) {
            run.tap(grab + (!pumps ? nothing : run.velocity().x < 0 ? left : right));
            if (tick > 1400) highest_m = std::max(highest_m, run.feet().y);
        }
        return highest_m;
    };
    EXPECT_LT(highest_late_m(false), 3);
    EXPECT_GT(highest_late_m(true), 5);
    EXPECT_LT(highest_late_m(true), 8.5);
}

TEST(Ropes, HeClimbsFromTheGroundToTheTopAndBack) {
    TestRun run({.objects = {object("rope", {5, 0.4})}});
    EXPECT_NEAR(run.land().hold(300, grab + look_up).feet().y, 4.95, 0.05);
    EXPECT_LT(run.hold(300, grab + down).feet().y, 0.1);
}

TEST(Ropes, WindAndShotsMoveOneAndShotsFlyOn) {
    const auto tip_x = [](const TestRun& run) { return run.entity("rope").parts.back().centre.x; };
    const std::string rope = object("rope", {10, 0.2}, "rope");
    TestRun windy({.objects = {rope, object("wind", {12, 0}, "", R"("width": 12, "angle": 0)")}});
    EXPECT_GT(tip_x(windy.wait(600)), 12);
    TestRun shot({.objects = {rope, object("frail_crate", {16, 0}, "c")}});
    EXPECT_GT(tip_x(shot.land().tap(shoot).wait(50)), 10.5);
    EXPECT_FALSE(shot.exists("c"));
}

TEST(Ropes, OneDoesNotPressAPlate) {
    TestRun run({.objects = {object("rope", {10, -0.2}), object("plate", {10, 0}, "p", R"("targets": "d")"),
                             object("door", {20, 0}, "d")}});
    EXPECT_FALSE(run.wait(60).state().is_on(run.id("p")));
}

TEST(Holding, GoesOnFromARestoredState) {
    TestRun carrying(beside_a("crate"));
    pick_up(carrying).simulation().restore(carrying.state());
    EXPECT_TRUE(carrying.hold(120, grab + right).hero().is_carrying());
    TestRun hanging(rope_over_a_pit());
    leap_onto_rope(hanging.land()).hold(40, grab).simulation().restore(hanging.state());
    EXPECT_EQ(hanging.hold(240, grab).hero().mode, HeroMode::hanging);
}

}  // namespace
}  // namespace fox::test
