#include <gtest/gtest.h>

#include "support/test_run.hpp"

namespace fox::test {
namespace {

std::string long_flat() {
    return ground({{0, 0}, {300, 0}});
}

// Returns a ledge 6 m above a slope of this angle, which goes down to the right if it is positive.
TestLevel ledge_over(double slope_deg) {
    return {{ground({{0, 12}, {10, 12}, {10, 6}, {70, 6 - rise(60, slope_deg)}})}, {}, {7, 12}};
}

double speed_after_dive(const TestLevel& level, int jump_ticks = 44) {
    TestRun run(level);
    run.land().hold(40, right).hold(jump_ticks, right + jump);
    return run.hold_until(right + down, [&] { return run.grounded(); }).hero().ground.speed_mps;
}

TEST(WindUp, StoresMoreTheLongerItIsHeld) {
    const auto speed_after = [](int ticks) {
        TestRun run({{long_flat()}});
        return run.land().hold(ticks, down).hold(3, left + down).velocity().x;
    };
    EXPECT_GT(speed_after(29), -3);
    EXPECT_NEAR(speed_after(31), -10, 0.3);
    EXPECT_NEAR(speed_after(72), -14.8, 0.1);
    EXPECT_EQ(speed_after(500), speed_after(72));
}

TEST(WindUp, IsLostByLettingGoJumpingOrAiming) {
    for (const Input other : {nothing, down + jump, down + lob}) {
        TestRun run({{long_flat()}});
        EXPECT_LE(run.land().hold(90, down).tap(other).hold(60, right + down).velocity().x, 8);
    }
}

TEST(Diving, ADownslopeTurnsTheFallIntoSpeedAndAnUpslopeTakesSpeed) {
    EXPECT_GT(speed_after_dive(ledge_over(30)), 26);
    EXPECT_GT(speed_after_dive(ledge_over(30)), speed_after_dive(ledge_over(12)) + 4);
    EXPECT_NEAR(speed_after_dive(ledge_over(0)), 8, 0.01);
    EXPECT_LT(speed_after_dive(ledge_over(-10)), 5);
}

TEST(Diving, PaysNoMoreThanTheHeightThatHeHad) {
    TestRun run({{ground({{0, 0}, {60, -rise(60, 30)}})}, {}, {5, -2.8}});
    run.land().hold(20, right).hold(3, right + jump);
    const Vec2 from = run.feet();
    const double speed = run.velocity().x;
    run.hold_until(right + down, [&] { return run.grounded(); });
    EXPECT_LT(run.speed(), std::sqrt(8 * 8 + 2 * 40 * (from.y - run.feet().y)) + 0.01);
    EXPECT_GT(run.speed(), speed);
}

TEST(Diving, NeedsAFreshPress) {
    TestRun run({{long_flat()}});
    run.wind_up().hold(10, right + down).hold(100, right + down + jump);
    EXPECT_EQ(run.count(events::dived), 0);
    EXPECT_GT(run.visited().max.y, 2.9);
}

TEST(Diving, APressJustAfterABrinkIsARoll) {
    TestRun run(ledge_over(0));
    run.land().hold_until(right, [&] { return !run.grounded(); }).hold(4, right).tap(right + down);
    EXPECT_EQ(run.hero().mode, HeroMode::rolling);
}

TEST(Slamming, GoesThroughAStackOfFrailCratesAndALedge) {
    TestRun run({.objects = {object("frail_crate", {5, 0}, "a"), object("frail_crate", {5, 1.02}, "b"),
                             object("ledge", {5, 4}, "l")},
                 .start = {5, 8}});
    run.wait(10).tap(down).land();
    EXPECT_FALSE(run.exists("a") || run.exists("b"));
    EXPECT_NEAR(run.feet().y, 0, 0.01);
    EXPECT_EQ(run.count(events::dive_slammed), 4);
}

TEST(Slamming, FlingsWhatIsOnASeesaw) {
    const auto height_after = [](Input press) {
        TestRun run({.objects = {object("seesaw", {10, 0}), object("crate", {12.3, 1.2}, "c")}, .start = {7.6, 40}});
        run.hold_until(nothing, [&] { return run.feet().y < 5; });
        return run.tap(press).watch("c", 120).max.y;
    };
    EXPECT_GT(height_after(down), 4);
    EXPECT_GT(height_after(down), height_after(nothing) + 2);
}

TEST(EarnedSpeed, FadesSlowlyOnFootAndLastsThroughAJump) {
    TestRun run({{long_flat()}});
    const double speed = run.wind_up().hold(60, right).velocity().x;
    EXPECT_GT(speed, 12.3);
    run.tap(right + jump).hold_until(right + jump, [&] { return run.grounded(); });
    EXPECT_NEAR(run.velocity().x, speed, 0.1);
    EXPECT_EQ(run.tap(nothing).velocity().x, 0);
}

TEST(EarnedSpeed, LastsThroughASpringWhichThrowsARollNoHigher) {
    TestRun run({{long_flat()}, {object("spring", {10, 0})}});
    run.wind_up().hold_until(right + down, [&] { return run.velocity().y < -1; });
    EXPECT_GT(run.hold_until(right + down, [&] { return run.grounded(); }).velocity().x, 14);
    EXPECT_NEAR(run.visited().max.y, 6, 0.2);
}

TEST(EarnedSpeed, LastsOverSmallBumpsWithoutALeap) {
    for (const Input held : {right + down, right}) {
        TestRun run({{long_flat(), block(8, -1, 10, 0.22), polygon({{12, 0}, {12.2, 0.2}, {12.4, 0}})}});
        run.wind_up().hold_until(held, [&] { return run.feet().x > 15; });
        EXPECT_GT(run.velocity().x, 10.5);
        EXPECT_LT(run.visited().max.y, 0.5);
    }
}

TEST(EarnedSpeed, SurvivesClippingACornerButNotAWall) {
    const auto speed_after = [](double wall_m) {
        TestRun run({{long_flat(), block(9, -1, 80, wall_m)}});
        run.wind_up().hold_until(right, [&] { return run.feet().x > 7.6; });
        return run.hold(60, right + jump).velocity().x;
    };
    EXPECT_GT(speed_after(1.6), 12);
    EXPECT_LE(speed_after(2.8), 8);
}

TEST(EarnedSpeed, LastsFromEnemyToEnemy) {
    TestRun run({{long_flat()}, {object("beetle", {20.2, 0}, "a"), object("beetle", {34.6, 0}, "b")}});
    run.wind_up().hold(240, right + down + jump);
    EXPECT_EQ(run.count(events::stomped), 2);
    EXPECT_GT(run.velocity().x, 14.5);
}

TEST(EarnedSpeed, AFastRollSkipsOnWaterAndASlowOneSinks) {
    const TestLevel level{{ground({{0, 0}, {8, 0}, {8, -4}, {60, -4}})},
                          {object("water", {34, -4}, "", R"("width": 52, "depth": 3.7)")}};
    TestRun fast(level);
    fast.wind_up().hold_until(right + down, [&] { return fast.hero().is_swimming(); });
    EXPECT_GE(fast.count(events::skipped), 3);
    EXPECT_GT(fast.feet().x, 22);
    TestRun slow(level);
    slow.land().hold_until(right + down, [&] { return slow.hero().is_swimming(); });
    EXPECT_EQ(slow.count(events::skipped), 0);
}

TEST(EarnedSpeed, ARollJumpsFromAPlatformInsteadOfDroppingThrough) {
    TestRun run({{long_flat(), platform({{0, 4}, {40, 4}})}, {}, {5, 4}});
    EXPECT_TRUE(run.wind_up().hold(4, right + down).tap(right + down + jump).rising());
}

TEST(ShotsOnTheMove, OutrunARollAtTopSpeed) {
    TestRun run({{ground({{0, 80}, {8, 80}, {146, 0}, {300, 0}})}, {}, {2, 80}});
    run.land().hold_until(right + down, [&] { return run.feet().x > 150; });
    run.tap(right + down + shoot + lob).hold(30, right + down);
    ASSERT_EQ(run.state().shots.size(), 2U);
    for (const Shot& shot : run.state().shots) EXPECT_GT(shot.at.x, run.feet().x + 1) << shot.type->name;
}

TEST(ShotsOnTheMove, APelletMovesASmallCrateAndHardlyABigOne) {
    const auto moved_m = [](std::string_view size) {
        TestRun run({.objects = {object("crate", {10, 0}, "c", size)}});
        return run.wait(60).tap(shoot).wait(120).centre("c").x - 10;
    };
    EXPECT_GT(moved_m(R"("size": 1)"), 0.2);
    EXPECT_LT(moved_m(R"("size": 2)"), 0.02);
}

}  // namespace
}  // namespace fox::test
