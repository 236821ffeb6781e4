#include <fmt/format.h>
#include <gmock/gmock.h>

#include "game/kinds/machines/spawner.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

using testing::HasSubstr;

// Returns level ground with a portal at x = 12 that leads to one at `exit_x`, and back.
TestLevel portals(double exit_x, std::vector<std::string> others = {}) {
    others.push_back(object("portal", {12, 0}, "in", R"("to": "out")"));
    others.push_back(object("portal", {exit_x, 0}, "out", R"("to": "in")"));
    return {{ground({{0, 0}, {400, 0}})}, others};
}

int loaded_count(const TestRun& run, std::string_view kind) {
    return static_cast<int>(std::ranges::count_if(
        run.state().loaded, [&](const Entity& entity) { return run.level().objects[entity.id].kind->name() == kind; }));
}

TEST(Portals, SendHimOnceAndBackOnlyAfterHeHasLeft) {
    TestRun run(portals(300));
    run.hold_until(right, [&] { return run.feet().x > 100; }).wait(240);
    EXPECT_EQ(run.count(events::teleported), 1);
    EXPECT_LT(run.hold(40, right).hold(60, left).feet().x, 12);
}

TEST(Portals, TurnAFallIntoALaunch) {
    TestRun run(
        {.objects = {object("portal", {4, 0.5}, "", R"("angle": 0, "to": "out")"), object("portal", {30, 5}, "out")},
         .start = {5, 6}});
    run.hold_until(nothing, [&] { return run.feet().x > 20; });
    EXPECT_GT(run.velocity().x, 18);
    EXPECT_NEAR(run.velocity().y, 0, 0.01);
}

TEST(Portals, TakeShotsEnemiesAndLooseThingsEvenFarAway) {
    TestRun shot(portals(30, {object("frail_crate", {34, 0}, "c")}));
    EXPECT_FALSE(shot.land().tap(shoot).wait(90).exists("c"));
    TestRun far(portals(300, {object("beetle", {15, 0}, "b"), object("crate", {12, 4}, "c")}));
    far.wait(600);
    for (const char* id : {"b", "c"}) {
        EXPECT_NEAR(far.centre(id).x, 300, 1) << id;
        EXPECT_GT(far.centre(id).y, 0.3) << id;
    }
}

TEST(Portals, HisLoadGoesWithHimAndACrateInTheExitDoesNotCrushHim) {
    TestRun carrying(portals(300, {object("crate", {6.1, 0}, "c")}));
    EXPECT_TRUE(carrying.wait(30).hold(50, grab).hold(200, grab + right).hero().is_carrying());
    EXPECT_GT(carrying.centre("c").x, 301);
    TestRun following(portals(300, {object("crate", {12, 2}, "c")}));
    EXPECT_GT(following.wait(120).hold(200, right).feet().x, 303);
    EXPECT_EQ(following.deaths(), 0);
}

TEST(Portals, AnExitInAShutDoorTakesNothing) {
    TestRun run(portals(30, {object("door", {30, 0})}));
    EXPECT_EQ(run.hold(200, right).count(events::teleported), 0);
}

TEST(Portals, AnExitInTheGroundTakesNothing) {
    TestRun run({{flat(), block(28, -1, 32, 8)},
                 {object("portal", {12, 0}, "", R"("to": "out")"), object("portal", {30, 2}, "out")}});
    EXPECT_EQ(run.hold(200, right).count(events::teleported), 0);
}

TEST(Spawners, OneReplacesWhatIsDestroyedAfterItsPeriodAndStartsAgainAfterADeath) {
    TestRun run({.objects = {object("spawner", {10, 0}, "", R"("makes": "frail_crate", "period": 2)")}});
    EXPECT_EQ(loaded_count(run.wait(600), "frail_crate"), 1);
    EXPECT_EQ(loaded_count(run.tap(shoot).wait(200), "frail_crate"), 0);
    EXPECT_EQ(loaded_count(run.wait(100), "frail_crate"), 1);
    EXPECT_EQ(loaded_count(run.tap(reset).wait(5), "frail_crate"), 1);
    EXPECT_EQ(run.count(Spawner::made_event), 3);
}

TEST(Spawners, EveryKindCanBeMadeUpToTheCount) {
    for (const std::string_view kind : Spawner::makeable) {
        TestRun run({.objects = {object("spawner", {30, kind == "boulder" ? 2.2 : 1.3}, "",
                                        fmt::format(R"("makes": "{}", "period": 0.5, "most": 2)", kind))}});
        // A flying enemy stays where it was made, which keeps the place from being clear.
        EXPECT_EQ(loaded_count(run.wait(400), kind), kind == "swooper" ? 1 : 2) << kind;
    }
}

TEST(Spawners, OneWaitsWhileHeStandsInIt) {
    TestRun run({.objects = {object("spawner", {5, 0})}});
    EXPECT_EQ(loaded_count(run.wait(120), "crate"), 0);
    EXPECT_EQ(loaded_count(run.hold(60, right), "crate"), 1);
}

TEST(Conveyors, OneCarriesEnemiesAndASleepingCrateOnceItIsStarted) {
    TestRun run({.objects = {object("conveyor", {25, 2}, "belt", R"("width": 20, "speed": -3)"),
                             object("crate", {30, 2.4}, "c"), object("shielder", {33, 2.4}, "e"),
                             object("zone", {9, 0}, "", R"("targets": "belt")")}});
    EXPECT_NEAR(run.wait(300).centre("c").x, 30, 0.01);
    run.hold(55, right).wait(60);
    for (const char* id : {"c", "e"}) EXPECT_NEAR(run.watch(id, 121).size().x, 3, 0.05) << id;
}

TEST(Liquids, WaterLiftsHimAsItRisesAndSetsHimDownAsItDrains) {
    TestRun rising({.objects = {object("water", {5, -2}, "", R"("depth": 1, "rise": 6, "rise_speed": 2)")}});
    EXPECT_NEAR(rising.wait(600).hero().motion.centre.y, 4.9, 0.05);
    TestRun draining(
        {.objects = {object("water", {5, 0}, "", R"("depth": 3, "rise": -9, "rise_speed": 2)")}, .start = {5, 3}});
    EXPECT_TRUE(draining.wait(60).hero().is_swimming());
    EXPECT_TRUE(draining.wait(300).grounded());
}

TEST(Liquids, DownTakesHimOutOfAFloodedPocketButNotUnderOpenWater) {
    TestRun run({{flat(), polygon({{3, 3}, {5, 4.5}, {7, 3}, {7, 6}, {3, 6}})},
                 {object("water", {10, -1}, "", R"("width": 20, "depth": 0.5, "rise": 8, "rise_speed": 4)")}});
    EXPECT_LT(run.wait(400).feet().y, 4.5);
    EXPECT_GT(run.hold(100, down).hold(200, down + right).wait(240).feet().y, 6.8);
    EXPECT_GT(run.hold(120, down).feet().y, 6.8);
}

TEST(Liquids, ACurrentCannotHoldHimOnASunkenSlope) {
    TestRun run({{ground({{0, 0}, {10, 0}, {22, 12}, {40, 12}})},
                 {object("water", {20, -1}, "", R"("width": 40, "depth": 11, "current": 10)")},
                 {9, 0}});
    EXPECT_GT(run.wait(600).feet().y, 9);
}

TEST(Liquids, ACurrentCarriesHimUpABeach) {
    TestRun run({{ground({{0, 0}, {10, 0}, {16.4, 2.4}, {30, 2.4}})},
                 {object("water", {8, -0.4}, "", R"("width": 16, "depth": 2, "current": 5.5)")},
                 {8, 1.6}});
    EXPECT_GT(run.hold(360, right).feet().x, 20);
}

TEST(Liquids, LavaKillsAndBurnsButACrateIsARaft) {
    const std::vector<std::string> terrain{ground({{0, 0}, {10, 0}, {10, -4}, {40, -4}, {40, 0}, {50, 0}})};
    const std::string lava = object("lava", {25, -4}, "", R"("width": 30, "depth": 3)");
    TestRun run({terrain,
                 {lava, object("beetle", {20, 1}, "b"), object("frail_crate", {24, -1}, "f"),
                  object("keg", {34, -1}, "k"), object("crate", {14, -1}, "raft", R"("size": 2)")},
                 {14, 2}});
    run.wait(400);
    EXPECT_FALSE(run.exists("b") || run.exists("f") || run.exists("k"));
    EXPECT_EQ(run.deaths(), 0);
    EXPECT_EQ(run.hold(90, right).deaths(), 1);
}

TEST(Riders, OneKeepsItsPlaceOnALiftThroughStreamingAndARestore) {
    TestRun run(
        {{ground({{0, 0}, {400, 0}})},
         {object("lift", {20, 5}, "lift", R"("speed": 7, "path": [[90, 9]])"),
          object("gem", {21, 6}, "gem", R"("rides": "lift")"),
          object("bumper", {19, 6}, "bumper", R"("rides": "lift")"),
          object("switch", {20, 7}, "switch", R"("rides": "lift", "targets": "d")"), object("door", {300, 0}, "d")}});
    const auto offset = [&](std::string_view id) { return run.centre(id) - run.centre("lift"); };
    const std::array offsets{offset("gem"), offset("bumper"), offset("switch")};
    run.hold(2400, right).hold(1500, left).simulation().restore(run.state());
    run.wait(50);
    EXPECT_LT(distance(offset("gem"), offsets[0]) + distance(offset("bumper"), offsets[1]) +
                  distance(offset("switch"), offsets[2]),
              1e-9);
}

TEST(Riders, OneTurnsWithAWheel) {
    TestRun run({.objects = {object("wheel", {20, 1}, "wheel", R"("speed": 90)"),
                             object("spikes", {20, 0.75}, "s", R"("rides": "wheel")")}});
    EXPECT_LT(distance(run.wait(120).centre("s"), {24, 5}), 0.06);
    EXPECT_NEAR(run.entity("s").motion.angle_rad, pi / 2, 0.02);
}

TEST(Wheels, OneCarriesHimAndACrateRound) {
    TestRun run({.objects = {object("wheel", {20, 1}, "", R"("speed": 45)"), object("crate", {20, 9.15}, "c")},
                 .start = {20, 1.2}});
    run.wait(480);
    EXPECT_LT(distance(run.feet(), {20, 9.15}), 0.3);
    EXPECT_LT(distance(run.centre("c"), {20, 1.65}), 0.3);
}

TEST(WreckingBalls, OneKeepsSwingingBreaksCratesAndThrowsHim) {
    TestRun run({.objects = {object("wrecking_ball", {14, 0.3}, "ball"), object("frail_crate", {14, 0}, "c")}});
    EXPECT_FALSE(run.wait(2400).exists("c"));
    EXPECT_NEAR(run.watch("ball", 400).size().x, 2 * 6 * std::sin(radians(50)), 0.4);
    run.hold_until(right, [&] { return run.feet().x > 13 || run.hero().health < 3; }).hold_until(nothing, [&] {
        return run.hero().health < 3;
    });
    EXPECT_GT(run.speed(), 6);
    EXPECT_EQ(run.deaths(), 0);
}

TEST(Barrels, OneHoldsHimUntilJumpAndFiresWhereItAims) {
    TestRun run({.objects = {object("barrel", {8, 0}, "", R"("angle": 90, "sweep": -60, "period": 2)"),
                             object("beetle", {11, 0})}});
    run.hold_until(right, [&] { return run.hero().mode == HeroMode::in_barrel; }).hold(359, right + shoot);
    EXPECT_EQ(run.hero().health, 3);
    EXPECT_LT(distance(run.tap(jump).velocity(), direction(radians(30)) * 22), 0.01);
    EXPECT_TRUE(run.wait(40).hero().is_curled());
    EXPECT_EQ(run.land().wait(2).hero().mode, HeroMode::on_foot);
}

TEST(Barrels, AnAutomaticOneFiresHimIntoTheNext) {
    TestRun run({.objects = {object("barrel", {8, 0}, "", R"("angle": 45, "automatic": true)"),
                             object("barrel", {20, 0.3}, "second")}});
    run.hold(40, right).wait(300);
    EXPECT_EQ(run.hero().barrel, run.id("second"));
    EXPECT_EQ(run.hero().mode, HeroMode::in_barrel);
}

TEST(Balloons, OneLiftsACrateWithHimOnItBurstsAndFillsAgain) {
    TestRun run({.objects = {object("crate", {5, 0}, "c", R"("size": 2)"),
                             object("balloon", {5, 4}, "", R"("lifts": "c", "rise": 5)")},
                 .start = {5, 2.1}});
    EXPECT_NEAR(run.wait(720).feet().y, 7, 0.1);
    EXPECT_NEAR(run.tap(shoot + look_up).wait(200).feet().y, 2, 0.1);
    EXPECT_NEAR(run.wait(900).feet().y, 7, 0.1);
    EXPECT_EQ(run.hero().health, 3);
}

TEST(Balloons, OneLiftsAnEnemy) {
    TestRun run({.objects = {object("shielder", {20, 0}, "e"), object("balloon", {20, 2}, "", R"("lifts": "e")")}});
    EXPECT_NEAR(run.wait(900).centre("e").y, 6.5, 0.2);
}

TEST(WeakWalls, OnlyAFastRollBreaksOne) {
    const TestLevel level{.objects = {object("weak_wall", {12, 0}, "wall")}};
    TestRun slow(level);
    EXPECT_TRUE(slow.land().tap(shoot + lob).hold(20, right).hold(200, right + down).exists("wall"));
    TestRun on_foot(level);
    EXPECT_TRUE(on_foot.wind_up().hold(120, right).exists("wall"));
    TestRun fast(level);
    EXPECT_FALSE(fast.wind_up().hold(90, right + down).exists("wall"));
    EXPECT_GT(fast.velocity().x, 13.5);
}

TEST(PartChecks, ALinkThatCannotWorkIsNamed) {
    const auto report = [](const std::string& first) {
        return diagnostics_for(TestLevel{.objects = {first, object("gem", {30, 0}, "gem")}}.json());
    };
    EXPECT_THAT(report(object("portal", {9, 0}, "", R"("to": "gem")")), HasSubstr("must be the id of another portal"));
    EXPECT_THAT(report(object("portal", {9, 0}, "p", R"("to": "p")")), HasSubstr("must be the id of another portal"));
    EXPECT_THAT(report(object("portal", {9, 0}, "", R"("to": "gam")")), HasSubstr(R"(no object has the id "gam")"));
    EXPECT_THAT(report(object("spikes", {9, 0}, "", R"("rides": "gem")")), HasSubstr("cannot ride on a gem"));
    EXPECT_THAT(report(object("balloon", {9, 3}, "", R"("lifts": "gem")")), HasSubstr("cannot lift a gem"));
}

TEST(PartChecks, WhatCanMultiplyHasALimit) {
    TestLevel spawners;
    for (int index = 0; index < 41; ++index)
        spawners.objects.push_back(object("spawner", {10 + 1.5 * index, 3}, "", R"("most": 50)"));
    EXPECT_THAT(diagnostics_for(spawners.json()), HasSubstr("the limit of 2000"));
    TestLevel timers;
    for (int index = 0; index < 1001; ++index)
        timers.objects.push_back(object("timer", {10.0 + index % 50, 3 + 0.1 * index}, "", R"("targets": [])"));
    EXPECT_THAT(diagnostics_for(timers.json()), HasSubstr("the limit of 1000 timers"));
}

}  // namespace
}  // namespace fox::test
