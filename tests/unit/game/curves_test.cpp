#include <gtest/gtest.h>

#include "support/test_run.hpp"

namespace fox::test {
namespace {

// Returns a hill of this height that levels out at x = 35, with these pieces on the level ground after it.
TestLevel run_in(double height_m, std::vector<std::string> pieces) {
    pieces.push_back(ground({{0, height_m}, {5, height_m}, {35, 0}, {160, 0}}, true));
    return {pieces, {}, {2, height_m}};
}

TestRun& roll_to(TestRun& run, double x) {
    return run.land().hold(20, right).hold_until(right + down, [&] { return run.feet().x > x; });
}

double height_thrown_by(const std::string& pipe) {
    TestRun run(run_in(10, {pipe}));
    roll_to(run, 41).hold_until(down, [&] { return run.velocity().y < 0; });
    return run.feet().y;
}

TEST(Curves, ALongHillGivesMoreSpeedThanAShortOne) {
    TestRun run({{ground({{0, 80}, {8, 80}, {146, 0}, {300, 0}})}, {}, {2, 80}});
    const double after_15_m = roll_to(run, 34).speed();
    EXPECT_GT(roll_to(run, 140).speed(), std::max(after_15_m + 3, 30.0));
}

TEST(Curves, ACoarsePipeThrowsHimAsHighAsAFineOne) {
    const double fine_m = height_thrown_by(pipe_of_segments({40, 0}, 4, 90, 32));
    EXPECT_GT(fine_m, 9);
    for (const int segments : {3, 4, 8})
        EXPECT_NEAR(height_thrown_by(pipe_of_segments({40, 0}, 4, 90, segments)), fine_m, 0.5) << segments;
}

TEST(Curves, HeFliesOutOfAPipeAndBackInWithHisSpeed) {
    TestRun run(run_in(10, {pipe_of_segments({40, 0}, 4, 90, 16)}));
    const double speed = roll_to(run, 39).speed();
    run.hold_until(down, [&] { return run.feet().x < 39; });
    EXPECT_GT(run.visited().max.y, 9);
    EXPECT_GT(-run.velocity().x, 0.85 * speed);
}

TEST(Curves, ACeilingHoldsHimOnlyWhileHeIsFast) {
    TestRun run(run_in(12, {pipe_of_segments({120, 0}, 3, 180, 24), block(60, 6, 120, 7)}));
    const auto is_on_the_ceiling = [&] { return run.grounded() && run.hero().ground.normal.y < -0.99; };
    run.land().hold(20, right).hold_until(right + down, is_on_the_ceiling);
    run.hold_until(down, [&] { return !run.grounded(); });
    EXPECT_LT(run.feet().x, 112);
    EXPECT_GT(run.feet().x, 61);
    EXPECT_NEAR(run.speed(), shipped_tuning().roll.ceiling_speed_mps, 0.1);
}

TEST(Curves, AJumpLeavesAlongTheNormalAndKeepsTheSpeed) {
    for (const double normal_y : {0.7, 0.05, -0.95}) {
        TestRun run(run_in(20, {pipe_of_segments({40, 0}, 4, 180, 32)}));
        roll_to(run, 39).hold_until(down, [&] { return run.hero().ground.normal.y < normal_y; });
        const GroundContact before = run.hero().ground;
        const Vec2 velocity = run.tap(down + jump).velocity();
        EXPECT_NEAR(dot(velocity, before.normal), 15.3, 0.7) << normal_y;
        EXPECT_NEAR(dot(velocity, before.tangent()), before.speed_mps, 0.7) << normal_y;
    }
}

TEST(Curves, LettingGoOfDownOnAWallDoesNotDropHim) {
    TestRun run(run_in(20, {pipe_of_segments({40, 0}, 3, 180, 24)}));
    roll_to(run, 39).hold_until(down, [&] { return run.hero().ground.normal.y < 0.5; });
    EXPECT_LT(run.hold_until(nothing, [&] { return !run.grounded(); }).velocity().x, -15);
}

TEST(Curves, AWallStopsARollAndNoMoveClimbsIt) {
    const TestLevel level{{flat(), block(14, -1, 80, 3.4)}};
    for (int ticks = 0; ticks < 90; ticks += 3) {
        TestRun run(level);
        run.wind_up()
            .hold(ticks, right + down)
            .hold(70, right + down + jump)
            .hold(8, right)
            .hold(60, right + down + jump);
        EXPECT_LT(run.visited().max.y, 3.1) << ticks;
    }
}

TEST(Curves, HeCanJumpOutOfTheNarrowestWedge) {
    TestRun run({{flat(), polygon({{0, 0}, {9.57, 0}, {9.53, 4}, {0, 4}}), block(10.45, 0, 20, 4)}, {}, {10, 5}});
    EXPECT_TRUE(run.land().tap(jump).rising());
}

TEST(Curves, HeRollsOnALiftAndLeavesWithItsSpeed) {
    TestRun run({.objects = {object("lift", {14, 2}, "lift", R"("width": 24, "speed": 5, "path": [[70, 2]])")},
                 .start = {10, 2.5}});
    run.wind_up().hold(12, right + down);
    EXPECT_EQ(run.hero().ground.body.entity, run.id("lift"));
    EXPECT_GT(run.hold_until(right + down, [&] { return !run.grounded(); }).velocity().x, 17);
}

TEST(Loops, AWindUpTakesHimRoundFromEitherSide) {
    for (const int way : {1, -1}) {
        TestRun run({{flat(), shape_at("loop", {40, 0})}, {}, {40 - 10.0 * way, 0}});
        const Input forward = way > 0 ? right : left;
        run.wind_up(forward).hold_until(forward + down, [&] { return (run.feet().x - 40) * way > 6; });
        EXPECT_GT(run.visited().max.y, 5);
        EXPECT_EQ(run.airborne_ticks(), 0);
        EXPECT_GT(run.speed(), 15);
    }
}

TEST(Loops, ASlowRollComesBackOutAndARunStopsAtTheRamp) {
    const TestLevel level{{flat(), shape_at("loop", {40, 0})}, {}, {30, 0}};
    TestRun rolling(level);
    rolling.land().hold(20, right).hold(600, down);
    EXPECT_GT(rolling.visited().max.x, 41);
    EXPECT_LT(rolling.feet().x, 38);
    TestRun running(level);
    EXPECT_LT(running.land().hold(600, right).visited().max.x, 43);
}

TEST(Loops, EnemiesAndShotsPassAlongTheGround) {
    TestRun run({{flat(), shape_at("loop", {12, 0})}, {object("beetle", {18, 0}, "b")}});
    EXPECT_FALSE(run.land().tap(shoot).wait(90).exists("b"));
    TestRun waiting({{flat(), shape_at("loop", {12, 0})}, {object("beetle", {18, 0}, "b")}, {1, 0}});
    EXPECT_LT(waiting.wait(900).centre("b").x, 8);
}

}  // namespace
}  // namespace fox::test
