#include "support/test_run.hpp"

namespace fox::test {
namespace {

TestLevel one_crate(std::string_view fields = "") {
    return {.objects = {object("crate", {8, 0}, "c", fields)}};
}

TEST(Crates, HoldThenGatherSpeedThenStopByFriction) {
    for (const auto* fields : {"", R"("size": 2)"}) {
        TestRun run(one_crate(fields));
        run.wait(60).hold_until(right, [&] { return run.hero().push.entity != no_entity; });
        EXPECT_NEAR(run.hold(29, right).centre("c").x, 8, 1e-4);
        EXPECT_NEAR(run.hold(31, right).entity("c").motion.velocity.x, 1.5, 0.15);
        EXPECT_NEAR(run.hold(120, right).entity("c").motion.velocity.x, 4.8, 0.05);
        const double let_go_at = run.centre("c").x;
        EXPECT_NEAR(run.wait(120).centre("c").x - let_go_at, 0.4, 0.1);
        EXPECT_FALSE(run.entity("c").motion.awake);
    }
}

TEST(Crates, LargerThanTwoMetresAreWalls) {
    EXPECT_NEAR(TestRun(one_crate(R"("size": 2.5)")).hold(400, right).centre("c").x, 8, 1e-3);
}

TEST(Crates, GoUpSlopesAndStayThere) {
    for (const auto* fields : {"", R"("size": 2)"}) {
        TestLevel hill = one_crate(fields);
        hill.terrain = {ground({{0, 0}, {12, 0}, {40, rise(28, 30)}})};
        TestRun run(hill);
        const Vec2 left_at = run.hold(600, right).wait(60).centre("c");
        EXPECT_GT(left_at.y, 5) << fields;
        EXPECT_NEAR(degrees(run.entity("c").motion.angle_rad), 30, 1) << fields;
        EXPECT_LT(distance(run.wait(600).centre("c"), left_at), 0.001) << fields;
    }
}

TEST(Crates, SlideOverHillsAndJoinsWithoutSnagging) {
    TestLevel hills = one_crate();
    hills.terrain = {ground({{0, 0}, {12, 0}, {24, 2}, {36, 0}}, true), block(36, -1, 40, 0),
                     ground({{40, 0}, {90, 0}})};
    EXPECT_GT(TestRun(hills).hold(1300, right).centre("c").x, 52);
}

TEST(Crates, CanBePushedFromTheCornerOfAStep) {
    TestRun run(
        {{ground({{0, 0.6}, {5, 0.6}, {5, 0}, {30, 0}})}, {object("crate", {6.6, 0}, "c", R"("size": 2)")}, {1, 0.6}});
    EXPECT_GT(run.hold(400, right).centre("c").x, 12);
}

TEST(Crates, TumbleOffALedge) {
    TestLevel cliff = one_crate();
    cliff.terrain = {ground({{0, 0}, {9, 0}, {9, -6}, {40, -6}})};
    TestRun run(cliff);
    run.hold_until(right, [&] { return run.centre("c").x > 9.05; }).wait(400);
    EXPECT_NEAR(run.centre("c").y, -5.5, 0.03);
    EXPECT_GT(std::abs(degrees(run.entity("c").motion.angle_rad)), 80);
}

TEST(Crates, TenStandInAStack) {
    TestLevel stack;
    for (int i = 0; i < 10; ++i)
        stack.objects.push_back(object("crate", {10 + 0.04 * (i % 3 - 1), i * 1.0}, i == 9 ? "top" : ""));
    TestRun run(stack);
    EXPECT_NEAR(run.wait(1200).centre("top").y, 9.6, 0.1);
    EXPECT_FALSE(run.entity("top").motion.awake);
}

TEST(Crates, RestOnPlatforms) {
    EXPECT_NEAR(
        TestRun({{flat(), platform({{8, 2}, {12, 2}})}, {object("crate", {10, 14}, "c")}}).wait(300).centre("c").y, 2.5,
        0.03);
}

TEST(Crates, AreNotFlungByStandingOnAnEdgeOrABumpInTheAir) {
    TestLevel edge = one_crate();
    edge.start = {8.7, 5};
    TestRun standing(edge);
    EXPECT_NEAR(standing.wait(400).centre("c").x, 8, 1e-3);
    EXPECT_GT(standing.feet().y, 0.9);

    TestRun bumping({{flat(), block(7.5, 0, 12, 1.5)}, {object("crate", {8, 1.5}, "c", R"("size": 1.8)")}, {3, 0}});
    EXPECT_NEAR(bumping.wait(60).hold(30, right).hold(100, right + jump).centre("c").x, 8, 0.01);
}

TEST(Crates, ForcedAgainstAnotherAtAWallEnterNeitherItNorTheTerrain) {
    TestRun run({{flat(), block(14, 0, 14.05, 6)}, {object("crate", {8, 0}, "near"), object("crate", {11, 0}, "far")}});
    run.after_each_tick = [&] {
        ASSERT_GT(shape_distance(run.shape("near"), run.shape("far")), 0) << run.state().tick;
        for (const auto* name : {"near", "far"})
            ASSERT_FALSE(run.level().terrain.touches(run.shape(name))) << run.state().tick;
    };
    run.hold(1200, right);
    EXPECT_NEAR(run.centre("far").x, 13.5, 0.03);
    EXPECT_NEAR(run.centre("near").x, 12.5, 0.05);
}

TEST(Crates, OneThatFallsOnTheHeroCostsAHeartAndNeverBuriesHim) {
    for (const auto* fields : {"", R"("size": 3)"}) {
        for (const double height_m : {3.0, 25.0}) {
            for (const double off_centre_m : {0.0, 0.3}) {
                TestRun run({.objects = {object("crate", {5 + off_centre_m, height_m}, "c", fields)}});
                EXPECT_EQ(run.wait(400).hero().health, 2) << fields << ' ' << height_m << ' ' << off_centre_m;
                EXPECT_GT(run.visited().min.y, 0);
                EXPECT_GT(closest_point(run.shape("c"), run.hero().motion.centre).distance, 0.4);
            }
        }
    }
}

TEST(Crates, OneThatRestsOnTheHeroComesDownWhenHeWalksOut) {
    TestRun run({.objects = {object("crate", {5, 1}, "c")}});
    EXPECT_GT(run.wait(240).centre("c").y, 1.3);
    for (int i = 0; i < 20; ++i) run.hold(3, jump).wait(3);
    EXPECT_NEAR(run.hold(40, left).wait(200).centre("c").y, 0.5, 0.03);
    EXPECT_EQ(run.hero().health, 3);
}

TEST(Crates, PlacedIntoASlopeAreLiftedOutAndLieAlongIt) {
    TestRun run({{ground({{0, 0}, {8, 0}, {28, rise(20, 20)}})}, {object("crate", {18, rise(10, 20) - 0.4}, "c")}});
    const Vec2 placed_at = run.centre("c");
    EXPECT_LT(distance(run.wait(240).centre("c"), placed_at), 0.03);
    EXPECT_NEAR(degrees(run.entity("c").motion.angle_rad), 20, 0.5);
}

}  // namespace
}  // namespace fox::test
