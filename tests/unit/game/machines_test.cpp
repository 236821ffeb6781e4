#include "game/kinds/machines/cannon.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

TEST(Lifts, CarryHeroCratesAndEnemiesRoundEveryTurn) {
    for (const std::string one_way : {"false", "true"}) {
        const std::string fields =
            R"("width": 9, "speed": 5, "path": [[20, 3], [20, 9], [26, 4]], "one_way": )" + one_way;
        TestRun run({{flat()},
                     {object("lift", {10, 3}, "lift", fields), object("crate", {9, 3.42}),
                      object("crate", {9, 4.44}, "top"), object("beetle", {12, 3.4}, "b")},
                     {6.5, 3.4}});
        run.wait(60);
        const Vec2 hero_offset = run.feet() - run.centre("lift");
        const Vec2 crate_offset = run.centre("top") - run.centre("lift");
        run.after_each_tick = [&] {
            ASSERT_LT(distance(run.feet() - run.centre("lift"), hero_offset), 0.001) << run.state().tick;
            ASSERT_LT(distance(run.centre("top") - run.centre("lift"), crate_offset), 0.05) << run.state().tick;
            ASSERT_NEAR(run.centre("b").y - run.centre("lift").y, 0.62, 0.01) << run.state().tick;
        };
        EXPECT_NEAR(run.watch("lift", 2400).max.y, 9.2, 0.05);
    }
}

TEST(Lifts, AJumpTakesTheirSpeedAlong) {
    TestRun run({{flat()}, {object("lift", {5, 3}, "lift", R"("speed": 6, "path": [[60, 3]])")}, {5, 3.4}});
    run.wait(30).hold(60, jump).land();
    EXPECT_NEAR(run.feet().x, run.centre("lift").x, 0.2);
}

TEST(Lifts, LandingOnAFastRisingOneWithClearHeadroomDoesNotCrush) {
    for (const std::string one_way : {"false", "true"}) {
        for (double height_m = 25; height_m < 25.5; height_m += 0.07) {
            TestRun run({{flat()},
                         {object("lift", {5, 0}, "lift", R"("speed": 20, "path": [[5, 90]], "one_way": )" + one_way)},
                         {5, height_m}});
            run.land().wait(60);
            EXPECT_EQ(run.deaths(), 0);
            EXPECT_NEAR(run.feet().y - run.centre("lift").y, 0.2, 0.01) << one_way << height_m;
        }
    }
}

TEST(Lifts, OneWayOnesPassDownOverTheHeroAndPickHimUp) {
    TestRun run({.objects = {object("lift", {5, 3}, "", R"("one_way": true, "path": [[5, -1]])")}});
    EXPECT_GT(run.wait(460).feet().y, 2.5);
    EXPECT_EQ(run.deaths(), 0);
}

TEST(Lifts, CrushWithoutBuryingAgainstFloorCeilingAndWall) {
    const std::vector<TestLevel> traps{
        {{flat()}, {object("lift", {5, 25}, "", R"("speed": 20, "path": [[5, -2]])")}},
        {{flat(), block(0, 5, 9, 5.02)}, {object("lift", {5, 1}, "", R"("path": [[5, 9]])")}, {5, 1.4}},
        {{flat(), block(4, 0, 4.02, 9)}, {object("lift", {9, 0.25}, "", R"("path": [[2, 0.25]])")}},
    };
    for (const TestLevel& trap : traps) {
        TestRun run(trap);
        run.after_each_tick = [&] {
            ASSERT_FALSE(run.level().terrain.touches(Shape::circle(0.449, run.hero().motion.centre)));
        };
        EXPECT_EQ(run.hold_until(nothing, [&] { return run.deaths() > 0; }).count(events::hurt), 0);
    }
}

TEST(Lifts, SmashACrateThatTheyPin) {
    TestRun run({.objects = {object("lift", {15, 4}, "", R"("path": [[15, -1]])"), object("crate", {15, 0}, "c")}});
    run.hold_until(nothing, [&] { return !run.exists("c") || run.centre("c").y < 0.4; });
    EXPECT_EQ(run.count(events::splintered), 1);
}

TEST(Lifts, SmashALargeCrateRatherThanRamItIntoAWall) {
    TestRun run({{flat(), block(20, 0, 30, 9)},
                 {object("lift", {10, 2.5}, "", R"("speed": 20, "path": [[20, 2.5]])"),
                  object("crate", {16.9, 0}, "c", R"("size": 6)")}});
    run.hold_until(nothing, [&] { return !run.exists("c") || run.shape("c").bounds().max.x > 20.15; });
    EXPECT_FALSE(run.exists("c"));
}

TEST(Lifts, StayInStepWhileOutOfReach) {
    const std::string fields = R"("speed": 1.3, "path": [[X, 9]])";
    const auto lift_at = [&](double x, std::string_view id) {
        return object("lift", {x, 5}, id, std::string(fields).replace(fields.find('X'), 1, std::to_string(x)));
    };
    TestRun run({{ground({{0, 0}, {200, 0}})}, {lift_at(40, "near"), lift_at(100, "far")}});
    run.hold_until(right, [&] { return run.feet().x > 70; });
    EXPECT_EQ(run.centre("near").y, run.centre("far").y);
}

TEST(Lifts, KeepTheirLoadWhileTheHeroIsAway) {
    TestRun run({{ground({{0, 0}, {300, 0}})},
                 {object("lift", {100, 5}, "lift", R"("speed": 3, "path": [[130, 9]])"), object("crate", {100, 5.42}),
                  object("crate", {100, 6.44}, "top")}});
    for (const Input way : {right, left, right}) {
        run.hold(way == right ? 1500 : 1450, way);
        EXPECT_LT(distance(run.centre("top") - run.centre("lift"), {0, 1.73}), 0.1) << run.state().tick;
    }
}

TEST(Lifts, DoNotBringTheirLoadBackInsideTheTerrain) {
    TestRun run({{ground({{0, 0}, {300, 0}}), block(103, 3, 140, 9)},
                 {object("lift", {100, 5}, "", R"("path": [[135, 5]])"), object("crate", {100, 5.42}, "c")}});
    EXPECT_LT(run.hold(1000, right).centre("c").x, 103);
}

TEST(Crushers, StopFlushWaitAndRiseHome) {
    for (const std::string speed : {"3", "12", "60"}) {
        TestRun run({{flat(), block(3, 1.98, 7, 2.003)}, {object("crusher", {5, 6}, "c", R"("speed": )" + speed)}});
        run.hold_until(nothing, [&] { return run.count(events::slammed) > 0; });
        EXPECT_NEAR(run.shape("c").bounds().min.y - 2.003, 0.014, 0.009) << speed;
        EXPECT_EQ(run.watch("c", 58, right).size().y, 0);
        EXPECT_NEAR(run.wait(240).centre("c").y, 7, 1.0 / 64);
    }
}

TEST(Crushers, DoNotExpelAnEnemyInsideThemIntoTheGround) {
    TestRun run({.objects = {object("crusher", {20, 0}, "", R"("size": 10)"), object("beetle", {20, 2}, "b")}});
    EXPECT_FALSE(run.wait(1).exists("b"));
}

TEST(Crushers, SlowOnesLoseNoDistance) {
    TestRun run({.objects = {object("crusher", {5, 8}, "c", R"("speed": 0.07)")}});
    const Entity crusher = run.wait(2400).entity("c");
    EXPECT_NEAR(crusher.motion.centre.y + crusher.move_remainder.y, 9 - 20 * 0.07, 1e-9);
}

TEST(Crushers, KillTheHeroUnlessACrateTakesTheHit) {
    const std::string crusher = object("crusher", {5.6, 6}, "c", R"("speed": 60)");
    TestRun bare({.objects = {crusher}, .start = {4, 0}});
    EXPECT_EQ(bare.hold(30, right).wait(10).deaths(), 1);
    EXPECT_GT(bare.visited().min.y, 0);
    TestRun sheltered({.objects = {crusher, object("crate", {6.2, 0}, "prop")}});
    EXPECT_EQ(sheltered.wait(1200).deaths(), 0);
    EXPECT_NEAR(sheltered.centre("prop").y, 0.515, 0.01);
}

TestLevel plate_and(const std::string& target) {
    return {.objects = {object("plate", {9, 0}, "", R"("targets": "it")"), target}};
}

TEST(Plates, HoldADoorOnlyWhileLoadedAndItStopsFlushOnTheHero) {
    TestRun run(plate_and(object("door", {14, 0}, "it")));
    EXPECT_EQ(run.hold(65, right).wait(120).centre("it").y, 6);
    run.hold_until(right, [&] { return run.feet().x > 14; }).wait(240);
    EXPECT_NEAR(run.shape("it").bounds().min.y, 0.915, 0.015);
    EXPECT_NEAR(run.hold(30, right).wait(60).centre("it").y, 2, 1.0 / 64);
    EXPECT_EQ(run.hero().health, 3);
}

TEST(Plates, StayDownUnderACrateThatIsLeftFarBehind) {
    TestRun run(
        {{ground({{0, 0}, {200, 0}})},
         {object("plate", {2, 0}, "", R"("targets": "it")"), object("crate", {2, 0}), object("door", {120, 0}, "it")}});
    EXPECT_GT(run.hold(2000, right).feet().x, 130);
}

TEST(Plates, ThatStartLoadedWorkFromAfar) {
    EXPECT_EQ(TestRun({.objects = {object("plate", {70, 0}, "", R"("targets": "it")"), object("crate", {70, 0}),
                                   object("door", {8, 0}, "it")}})
                  .wait(1)
                  .centre("it")
                  .y,
              6);
}

TEST(Springs, ThatLieOnTheirSideThrowTheHeroAlong) {
    EXPECT_LT(TestRun({.objects = {object("spring", {20, 0}, "", R"("angle": 180)")}, .start = {18, 0}})
                  .hold(25, right)
                  .wait(120)
                  .feet()
                  .x,
              15);
}

TEST(Boulders, KillTheHeroRatherThanRestInHim) {
    TestRun run({{ground({{0, 0}, {4, 0}, {4, -3}, {30, -1}})},
                 {object("boulder", {9, -2.6}, "rock", R"("radius": 2)")},
                 {5, -3}});
    run.hold_until(nothing, [&] {
        return run.deaths() > 0 || closest_point(run.shape("rock"), run.hero().motion.centre).distance < 0.3;
    });
    EXPECT_EQ(run.deaths(), 1);
}

TEST(Plates, RunLiftsAndCannonsOrStopInvertedOnes) {
    TestRun lift(plate_and(object("lift", {20, 1}, "it", R"("path": [[20, 9]])")));
    EXPECT_EQ(lift.watch("it", 120).size().y, 0);
    EXPECT_NEAR(lift.hold(65, right).watch("it", 121).size().y, 2, 1e-6);
    TestRun cannon(plate_and(object("cannon", {20, 0}, "it", R"("rate": 4, "inverted": true)")));
    const int fired = cannon.hold(65, right).count(Cannon::fired_event);
    EXPECT_GT(fired, 0);
    EXPECT_EQ(cannon.wait(240).count(Cannon::fired_event), fired);
}

TEST(Springs, ThrowHeroCratesAndEnemiesToTheirHeight) {
    EXPECT_NEAR(TestRun({.objects = {object("spring", {8, 0})}}).hold(120, right).visited().max.y, 6, 0.2);
    TestRun run({.objects = {object("spring", {20, 0}), object("crate", {20, 2}, "c"), object("spring", {30, 0}),
                             object("beetle", {31.5, 0}, "b")}});
    EXPECT_NEAR(run.watch("c", 130).max.y, 6.8, 0.3);
    EXPECT_GT(run.watch("b", 60).max.y, 2);
}

TEST(Ledges, CrumbleUnderTheHeroDropTheirLoadAndGrowBack) {
    TestRun run(
        {{flat()}, {object("ledge", {5, 3}, "l", R"("width": 4)"), object("crate", {6.4, 3.5}, "c")}, {4, 3.5}});
    EXPECT_NEAR(run.wait(70).feet().y, 3.5, 0.01);
    EXPECT_NEAR(run.wait(120).feet().y, 0, 0.01);
    EXPECT_LT(run.centre("c").y, 0.6);
    EXPECT_LT(run.wait(300).hold(60, jump).feet().y, 2.11);
}

TEST(Boulders, RollDownHillsThroughEnemiesAndFrailCratesAndHurtTheHero) {
    TestRun run(
        {{ground({{0, 0}, {22, 0}, {40, 8}})},
         {object("boulder", {36, 6.3}, "rock"), object("beetle", {20, 0}, "b"), object("frail_crate", {14, 0}, "c")}});
    run.hold_until(nothing, [&] { return run.hero().health < 3; });
    EXPECT_FALSE(run.exists("b") || run.exists("c"));
    EXPECT_LT(run.wait(10).entity("rock").motion.velocity.x, -3);
}

TEST(Boulders, CanBePushed) {
    TestRun run({.objects = {object("boulder", {8, 0}, "rock")}});
    EXPECT_GT(run.hold(360, right).centre("rock").x, 14);
    EXPECT_EQ(run.hero().health, 3);
}

TEST(FrailCrates, BearTheHeroAndBreakAtAShotOrAHardFall) {
    TestRun run({{flat()},
                 {object("frail_crate", {5, 0}, "under"), object("frail_crate", {12, 0}, "shot"),
                  object("frail_crate", {25, 5}, "dropped")},
                 {5, 4}});
    run.land().hold(30, right).land().tap(shoot).wait(120);
    EXPECT_TRUE(run.exists("under"));
    EXPECT_FALSE(run.exists("shot") || run.exists("dropped"));
}

TEST(Kegs, SetEachOtherOffAndThrowWhatIsNotSheltered) {
    TestRun run({{flat(), block(22, 0, 22.1, 6)},
                 {object("keg", {14, 0}, "first"), object("keg", {18, 0}, "second"),
                  object("crate", {15.5, 0}, "thrown"), object("crate", {22.7, 0}, "safe")}});
    EXPECT_GT(run.land().tap(shoot).watch("thrown", 300).max.y, 3);
    EXPECT_EQ(run.count(events::exploded), 2);
    EXPECT_NEAR(run.centre("safe").x, 22.7, 0.001);
    EXPECT_EQ(run.hero().health, 3);
}

TEST(Kegs, HurtAndThrowTheHeroAtCloseRange) {
    TestRun run({.objects = {object("keg", {6.5, 0})}});
    EXPECT_EQ(run.land().tap(shoot).wait(120).hero().health, 2);
    EXPECT_GT(run.visited().max.y, 1.5);
}

}  // namespace
}  // namespace fox::test
