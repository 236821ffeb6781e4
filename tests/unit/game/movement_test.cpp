#include "support/test_run.hpp"

namespace fox::test {
namespace {

TestLevel ledge() {
    return {{ground({{0, 0}, {10, 0}}), ground({{10.5, -8}, {60, -8}})}};
}

TEST(Running, ReachesFullSpeedInATenthOfASecondAndStopsDead) {
    TestRun run({});
    EXPECT_DOUBLE_EQ(run.land().hold(12, right).velocity().x, 8);
    const Vec2 let_go_at = run.feet();
    EXPECT_EQ(run.wait(30).feet(), let_go_at);
}

TEST(Running, KeepsItsSpeedInTheAirUntilSteered) {
    TestRun run({});
    run.land().hold(20, right).tap(right + jump).hold(40, jump);
    EXPECT_DOUBLE_EQ(run.velocity().x, 8);
    EXPECT_LT(run.hold(20, left + jump).velocity().x, 0);
}

TEST(Running, LeavesALedgeLevel) {
    TestRun run(ledge());
    run.land().hold_until(right, [&] { return !run.grounded(); });
    EXPECT_LT(distance(run.velocity(), {8, 0}), 1e-9);
}

TEST(Running, CannotLeaveTheLevelsEnds) {
    TestRun run({{ground({{0, 0}, {10, 0}})}});
    run.hold(200, left).hold(60, left + jump).hold(300, right).hold(60, right + jump);
    EXPECT_NEAR(run.visited().min.x, 0.45, 0.01);
    EXPECT_NEAR(run.visited().max.x, 9.55, 0.01);
}

TEST(Jumping, HeightFollowsTheButton) {
    EXPECT_NEAR(TestRun({}).land().hold(120, jump).visited().max.y, 3, 0.03);
    EXPECT_NEAR(TestRun({}).land().hold(4, jump).wait(120).visited().max.y, 1, 0.15);
}

TEST(Jumping, WorksForATenthOfASecondAfterALedge) {
    const auto rises_after = [](int ticks) {
        TestRun run(ledge());
        return run.land().hold_until(right, [&] { return !run.grounded(); }).wait(ticks).tap(jump).rising();
    };
    EXPECT_TRUE(rises_after(11));
    EXPECT_FALSE(rises_after(13));
}

TEST(Jumping, RemembersAPressJustBeforeLanding) {
    const TestLevel high{.start = {5, 8}};
    const int lands = TestRun(high).land().state().tick;
    EXPECT_EQ(TestRun(high).wait(lands - 13).hold(20, jump).count(events::jumped), 1);
    EXPECT_EQ(TestRun(high).wait(lands - 17).hold(60, jump).count(events::jumped), 0);
}

TEST(Jumping, CannotBeDoneTwiceInTheAir) {
    EXPECT_EQ(TestRun({}).land().tap(jump).wait(2).tap(jump).wait(5).count(events::jumped), 1);
}

TEST(Jumping, SlipsRoundACeilingsCornerButNotOutFromUnderIt) {
    const auto top_under_corner_at = [](double x) {
        return TestRun({{flat(), block(0, 2, x, 3)}}).land().hold(100, jump).visited().max.y;
    };
    EXPECT_GT(top_under_corner_at(4.85), 2.7);
    EXPECT_LT(top_under_corner_at(5.1), 1.11);
}

TEST(Jumping, KeepsItsHeightAgainstAnOverhangingWall) {
    TestRun run({{flat(), polygon({{9, -1}, {12, -1}, {12, 6}, {5.5, 6}})}});
    EXPECT_GT(run.hold(120, right).hold(50, right + jump).feet().y, 2.8);
}

TEST(Slopes, NeverLetTheHeroSlide) {
    for (const double slope_deg : {10.0, 35.0, 50.0, -50.0}) {
        TestRun run({{ground({{0, 0}, {20, rise(20, slope_deg)}})}, {}, {10, rise(10, slope_deg)}});
        const Vec2 stood_at = run.land().feet();
        EXPECT_LT(distance(run.wait(1200).feet(), stood_at), 1e-6) << slope_deg;
    }
}

TEST(Slopes, NeverMakeTheHeroHop) {
    Random random(1);
    for (const bool smooth : {false, true}) {
        Polyline hills{{0, 0}, {8, 0}};
        while (hills.back().x < 200) {
            const double run_m = random.between(1, 4);
            hills.push_back(hills.back() + Vec2{run_m, rise(run_m, random.between(-1, 1) * (smooth ? 35 : 50))});
        }
        TestRun run({{ground(hills, smooth)}});
        run.land().hold(2400, right).hold(2000, left);
        EXPECT_EQ(run.airborne_ticks(), 0);
        EXPECT_GT(run.visited().max.x, 120);
    }
}

TEST(Slopes, SteeperThanFiftyDegreesCannotBeClimbed) {
    for (const double slope_deg : {51.0, 60.0, 75.0, 89.0}) {
        TestRun run({{ground({{0, 0}, {10, 0}, {10 + 12 / rise(1, slope_deg), 12}, {40, 12}})}});
        for (int i = 0; i < 20; ++i) run.hold(50, right + jump).hold(3, right);
        EXPECT_LT(run.visited().max.y, 3.5) << slope_deg;
    }
}

TEST(Slopes, AJumpWorksOnEveryTickDownTheSteepestHill) {
    TestRun run({{ground({{0, 0}, {7, 0}, {17, rise(10, -50)}, {40, rise(10, -50)}})}});
    run.land();
    for (int tick = 0; tick < 300; ++tick) {
        const GameState before = run.tap(right).state();
        ASSERT_TRUE(run.grounded()) << tick;
        ASSERT_TRUE(run.tap(right + jump).rising()) << tick;
        run.simulation().restore(before);
    }
    EXPECT_GT(run.feet().x, 17);
}

TEST(Slopes, AWallAtTheFootOfOneHoldsTheHeroStillAndLetsHimJump) {
    for (const double lean_m : {0.0, 3.0, -1.0}) {
        const std::string wall = polygon({{12, -8}, {20, -8}, {20, 3}, {12 + lean_m, 3}, {12, -6}});
        TestRun run({{ground({{0, 0}, {6, 0}, {12, -6}, {30, -6}}), wall}});
        const Vec2 stopped_at = run.land().hold(300, right).feet();
        for (int tick = 0; tick < 120; ++tick) ASSERT_LT(distance(run.tap(right).feet(), stopped_at), 1e-6) << lean_m;
        EXPECT_GT(run.hold(45, right + jump).feet().y, stopped_at.y + 2.5) << lean_m;
    }
}

TEST(Slopes, TheHeroCanJumpOutOfAWedgeBetweenTwoSteepFaces) {
    TestRun run({{ground({{0, 0}, {4, 0}, {5, -2.5}, {6, 0}, {20, 0}})}, {}, {5.1, 1}});
    EXPECT_TRUE(run.land().wait(30).tap(jump).rising());
}

TEST(Joins, NeverSinkOrWedgeTheHero) {
    const std::string first = ground({{0, 0}, {10, 0}});
    const std::string last = ground({{14, 0}, {30, 0}});
    for (const std::string& middle :
         {ground({{10, 0}, {14, 0}}), ground({{9, 0}, {15, 0}}), ground({{10.004, 0}, {13.98, 0}}),
          block(10, -1, 14, 0), block(9.5, -1, 14.5, 0.02), block(10, -1, 14, -0.02),
          polygon({{8, -0.5}, {12, 0.4}, {16, -0.5}}), platform({{10, 0}, {14, 0}}), platform({{9, 0.03}, {15, 0.03}}),
          platform({{9, -0.1}, {12, 0.5}, {15, -0.1}}),
          platform({{10, 0}, {12, 0}}) + "," + platform({{12, 0}, {14, 0}})}) {
        TestRun run({{first, middle, last}});
        EXPECT_GT(run.land().hold(240, right).feet().x, 20.3) << middle;
        EXPECT_LT(run.hold(240, left).feet().x, 5.5) << middle;
        EXPECT_GT(run.visited().min.y, -0.025) << middle;
        EXPECT_EQ(run.airborne_ticks(), 0) << middle;
    }
}

TEST(Joins, ASliverOfAWallStopsTheFastestFall) {
    TestRun run({{ground({{0, -40}, {20, -40}}), block(0, 0, 20, 0.02)}, {}, {5, 60}});
    EXPECT_NEAR(run.land().feet().y, 0.02, 0.01);
}

TEST(Platforms, LetTheHeroUpThroughHoldHimAndLetHimDrop) {
    for (const double slope_deg : {0.0, 35.0, -35.0}) {
        TestRun run({{flat(), platform({{3, 2 - rise(2, slope_deg)}, {7, 2 + rise(2, slope_deg)}})}});
        EXPECT_NEAR(run.land().hold(60, jump).land().feet().y, 2.05, 0.06) << slope_deg;
        EXPECT_NEAR(run.visited().max.y, 3, 0.03) << slope_deg;
        EXPECT_NEAR(run.tap(down + jump).land().feet().y, 0, 0.01) << slope_deg;
    }
}

TEST(Platforms, LetTheHeroDropWhereHeIsUpAgainstAWall) {
    for (const double slope_deg : {0.0, 20.0, -20.0}) {
        for (const double lean_m : {-1.0, 0.0, 0.2, 1.0, 3.0}) {
            const std::string wall = polygon({{10 - lean_m, 0}, {20, 0}, {20, 10}, {10 + lean_m, 10}});
            TestRun run(
                {{flat(), wall, platform({{6, 5 - rise(4, slope_deg)}, {11, 5 + rise(1, slope_deg)}})}, {}, {8, 7}});
            ASSERT_GT(run.land().hold(120, right).feet().y, 4.5);
            EXPECT_LT(run.tap(down + jump).wait(200).feet().y, 0.1) << slope_deg << " " << lean_m;
        }
    }
}

TEST(Platforms, ACurvedOneCatchesEveryFallAndCanBeRunAlong) {
    const std::string curve = platform({{2, 4}, {8, 7}, {14, 4}, {20, 6}}, true);
    for (double x = 2.2; x < 20; x += 0.37)
        EXPECT_GT(TestRun({{flat(), curve}, {}, {x, 25}}).land().feet().y, 3.9) << x;
    TestRun run({{flat(), curve}, {}, {2.5, 4.2}});
    run.land().hold_until(right, [&] { return run.feet().x > 19.5; });
    EXPECT_EQ(run.airborne_ticks(), 0);
}

TEST(Platforms, AJumpThatFallsShortIsNotPoppedUp) {
    TestRun run({{flat(), platform({{3, 3.1}, {7, 3.1}})}});
    EXPECT_NEAR(run.land().hold(200, jump).feet().y, 0, 0.01);
    EXPECT_LT(run.visited().max.y, 3.03);
}

TEST(Platforms, TheirEndsAreNoWalls) {
    EXPECT_GT(TestRun({{flat(), platform({{8, 0.5}, {12, 0.5}})}}).land().hold(120, right).feet().x, 12.5);
}

TEST(Platforms, DownAndJumpOnSolidGroundIsAJump) {
    EXPECT_TRUE(TestRun({}).land().tap(down + jump).rising());
    EXPECT_TRUE(TestRun({{flat(), platform({{3, 0}, {7, 0}})}}).land().tap(down + jump).rising());
}

}  // namespace
}  // namespace fox::test
