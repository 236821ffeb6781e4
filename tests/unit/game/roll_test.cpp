#include "support/test_run.hpp"

namespace fox::test {
namespace {

TestRun& curl_up(TestRun& run) {
    return run.land().hold(20, right).tap(right + down);
}

TestLevel valley() {
    return {{ground({{0, 0}, {8, 0}, {28, -9}, {35, -6.5}, {42, -9}, {120, -9}}, true)}};
}

TEST(Rolling, NeedsARunAndEndsWhenDownIsLetGo) {
    TestRun run({});
    EXPECT_FALSE(run.land().hold(30, down).hero().is_curled());
    EXPECT_TRUE(run.hold(20, right).tap(down).hero().is_curled());
    EXPECT_GT(run.hold(60, down).velocity().x, 7);
    EXPECT_FALSE(run.tap(nothing).hero().is_curled());
    EXPECT_EQ(run.velocity().x, 0);
}

TEST(Rolling, GathersSpeedDownhillAndFliesOffACrest) {
    TestRun run(valley());
    curl_up(run).hold_until(down, [&] { return run.feet().x > 27; });
    EXPECT_GT(run.speed(), 21);
    run.hold_until(right + down, [&] { return run.feet().x > 39; });
    EXPECT_GT(run.feet().y, run.level().terrain.ground_below(run.feet(), 9).value().y + 1);
    EXPECT_GT(run.hold_until(down, [&] { return run.feet().x > 60; }).velocity().x, 12);
}

TEST(Rolling, RollsBackDownAHillAndNeverGainsHeightForNothing) {
    TestRun run({{ground({{0, 0}, {8, 0}, {18, -3}, {30, 6}}, true)}});
    curl_up(run).hold_until(down, [&] { return run.velocity().x < -5; });
    EXPECT_TRUE(run.hero().is_curled());
    EXPECT_LT(run.visited().max.y, 8 * 8 / (2 * 40 * 0.714));
}

TEST(Rolling, LeavesASharpLipAlongItsRamp) {
    TestRun run({{ground({{0, 0}, {7, 0}, {14, -3}, {16, -3}, {17, -2.5}, {17.8, -1.6}, {18.3, -0.5}, {40, -0.5}})}});
    curl_up(run).hold_until(right + down, [&] { return run.feet().x > 18.6; });
    EXPECT_GT(run.feet().y, -0.2);
}

TEST(Rolling, SteeringThroughADipBuildsSpeed) {
    TestRun run({{ground({{0, 0}, {8, 0}, {16, -3}, {24, 0}, {60, 0}}, true)}});
    EXPECT_GT(curl_up(run).hold_until(right + down, [&] { return run.feet().x > 28; }).velocity().x, 8.8);
}

TEST(Rolling, AJumpKeepsTheSpeed) {
    TestRun run({{ground({{0, 0}, {8, 0}, {28, -9}, {120, -9}}, true)}});
    const double speed = curl_up(run).hold_until(down, [&] { return run.feet().x > 32; }).velocity().x;
    EXPECT_TRUE(run.tap(down + jump + right).rising());
    run.hold_until(down + jump + right, [&] { return run.grounded(); });
    EXPECT_NEAR(run.velocity().x, speed, 0.05);
    EXPECT_GT(speed, 17);
}

TEST(Rolling, BowlsThroughBeetlesAndFrailCratesUnhurt) {
    TestRun run({.objects = {object("beetle", {12, 0}, "a"), object("beetle", {14, 0}, "b"),
                             object("frail_crate", {16, 0}, "c")}});
    curl_up(run).hold(200, right + down);
    EXPECT_FALSE(run.exists("a") || run.exists("b") || run.exists("c"));
    EXPECT_EQ(run.hero().health, 3);
    EXPECT_GT(run.feet().x, 19);
}

TEST(Rolling, ScattersAStackAndGoesOn) {
    TestLevel level{{ground({{0, 0}, {8, 0}, {28, -9}, {120, -9}}, true)}};
    for (int i = 0; i < 4; ++i) level.objects.push_back(object("crate", {36, -9 + 1.02 * i}, std::string(1, 'a' + i)));
    TestRun run(level);
    curl_up(run).hold(600, down);
    EXPECT_GT(run.feet().x, 40);
    EXPECT_GT(run.centre("a").x, 41);
    EXPECT_LT(run.centre("d").y, -6.4);
    EXPECT_EQ(run.hero().health, 3);
}

}  // namespace
}  // namespace fox::test
