#include "game/kinds/logic/checkpoint.hpp"
#include "game/kinds/logic/door.hpp"
#include "game/kinds/logic/sign.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

TestLevel gated(std::string_view door_fields = "") {
    return {
        .objects = {object("switch", {10, 0}, "s", R"("targets": ["d"])"), object("door", {14, 0}, "d", door_fields)}};
}

TEST(Beetles, WalkLeftFirstAndTurnAtWallsAndLedges) {
    TestRun run({{flat(), block(20, 0, 30, 2), block(28, 2, 30, 4)}, {object("beetle", {24, 2}, "b")}});
    EXPECT_LT(run.wait(30).centre("b").x, 24);
    const Bounds patrolled = run.watch("b", 2400);
    EXPECT_NEAR(patrolled.min.x, 20.35, 0.1);
    EXPECT_NEAR(patrolled.max.x, 27.58, 0.02);
    EXPECT_GT(patrolled.min.y, 2.4);
}

TEST(Beetles, LeftOnDipsAndSlopesForTenMinutesNeitherStickNorDie) {
    const std::vector<std::string> pens{ground({{10, 6}, {14, 2}, {18, 6}}), ground({{20, 6}, {24, 4}, {28, 6}}, true),
                                        ground({{30, 2}, {34, 2 + rise(4, 49)}, {38, 2}})};
    TestRun run({{flat(), pens[0], pens[1], pens[2]},
                 {object("beetle", {14, 2}, "a"), object("beetle", {22, 5}, "b"), object("beetle", {32, 4.2}, "c")}});
    run.wait(590 * ticks_per_second);
    std::map<std::string, Bounds> roamed;
    run.after_each_tick = [&] {
        for (const auto* name : {"a", "b", "c"}) roamed[name] = roamed[name].with(run.centre(name));
    };
    run.wait(15 * ticks_per_second);
    for (const auto& [name, bounds] : roamed) {
        EXPECT_GT(bounds.size().x, 6.5) << name;
        EXPECT_GT(bounds.min.y, 2) << name;
    }
}

TEST(Beetles, HurtOnceThenGiveInvulnerability) {
    TestRun run({.objects = {object("beetle", {7, 0})}});
    run.hold_until(nothing, [&] { return run.hero().health < 3; });
    EXPECT_LT(run.velocity().x, 0);
    EXPECT_EQ(run.hold(100, right).hero().health, 2);
}

TEST(Beetles, AreStompedWithABounceThatFollowsTheButton) {
    for (const auto& [held, bounce_m] : {std::pair{nothing, 1.5}, std::pair{jump, 3.0}}) {
        TestRun run({.objects = {object("beetle", {5.6, 0}, "b")}, .start = {5, 4}});
        const double stomped_at = run.hold_until(held, [&] { return !run.exists("b"); }).feet().y;
        run.hold_until(held, [&] { return run.velocity().y < 0; });
        EXPECT_NEAR(run.feet().y - stomped_at, bounce_m, 0.15);
        EXPECT_EQ(run.hero().health, 3);
    }
}

TEST(Beetles, AreCrushedByAFallingCrate) {
    TestRun run({.objects = {object("beetle", {20, 0}, "b"), object("crate", {19.4, 4}, "", R"("size": 2)")}});
    EXPECT_FALSE(run.wait(120).exists("b"));
}

TEST(Hearts, TheThirdHitKillsAndTwentyGemsMendOne) {
    TestLevel pen{{ground({{3, 0}, {8, 0}})}, {object("beetle", {7, 0})}};
    TestRun penned(pen);
    penned.hold_until(nothing, [&] { return penned.deaths() == 1; });
    EXPECT_EQ(penned.count(events::hurt), 2);

    TestLevel trail{.objects = {object("beetle", {7, 0})}};
    for (int i = 0; i < 20; ++i) trail.objects.push_back(object("gem", {15.0 + i, 0}));
    TestRun run(trail);
    EXPECT_EQ(run.hold_until(right, [&] { return run.state().progress.gems == 19; }).hero().health, 2);
    EXPECT_EQ(run.hold(30, right).hero().health, 3);
}

TEST(Deaths, SpikesKillAndControlIsBackWithinASecond) {
    TestRun run({.objects = {object("spikes", {10, 0}, "", R"("width": 2)")}});
    run.hold_until(right, [&] { return run.deaths() == 1; });
    EXPECT_NEAR(run.feet().x, 8.75, 0.1);
    EXPECT_NEAR(run.wait(100).feet().x, 5, 1e-9);
    EXPECT_EQ(run.hero().health, 3);
    EXPECT_GT(run.tap(right).velocity().x, 0);
}

TEST(Deaths, APitKillsTenMetresBelowTheLowestGround) {
    TestRun run({{ground({{0, 0}, {10, 0}}), ground({{40, -3}, {50, -3}})}});
    EXPECT_NEAR(run.hold_until(right, [&] { return run.deaths() == 1; }).feet().y, -13.1, 0.12);
}

TEST(Deaths, RebuildTheLevelAndKeepTheHerosProgress) {
    TestLevel level = gated();
    for (const std::string& more :
         {object("gem", {16, 0}, "g"), object("checkpoint", {18, 0}), object("beetle", {27, 0}, "b"),
          object("crate", {32, 0}, "c"), object("spikes", {60, 0})}) {
        level.objects.push_back(more);
    }
    TestRun run(level);
    run.land().tap(shoot).wait(150).hold(400, right + shoot).hold(200, right).wait(60).hold(60, right + jump);
    ASSERT_FALSE(run.exists("b"));
    ASSERT_GT(run.centre("c").x, 34);
    run.hold_until(right, [&] { return run.deaths() == 1; }).hold_until(nothing, [&] { return run.hero().alive(); });
    EXPECT_NEAR(run.feet().x, 18, 1e-9);
    EXPECT_TRUE(run.exists("b"));
    EXPECT_EQ(run.centre("c").x, 32);
    EXPECT_FALSE(run.exists("g"));
    EXPECT_EQ(run.state().progress.gems, 1);
    EXPECT_EQ(run.centre("d").y, 6);
}

TEST(Checkpoints, ResetReturnsToTheLastOneTouchedAndIsNoDeath) {
    TestRun run({.objects = {object("checkpoint", {10, 0}), object("checkpoint", {20, 0})}});
    EXPECT_NEAR(run.hold(300, right).tap(reset).feet().x, 20, 1e-9);
    EXPECT_NEAR(run.hold(200, left).tap(reset).feet().x, 10, 1e-9);
    EXPECT_EQ(run.wait(10).count(Checkpoint::reached_event), 3);
    EXPECT_EQ(run.deaths(), 0);
}

TEST(Goals, WinInMidAirOverAPit) {
    TestRun run({{ground({{0, 0}, {10, 0}}), ground({{40, 0}, {50, 0}})}, {object("goal", {14, 0})}});
    run.land().hold(70, right).hold_until(right + jump, [&] { return run.state().outcome == Outcome::won; });
    EXPECT_FALSE(run.grounded());
    run.hold(600, right + reset);
    EXPECT_EQ(run.state().outcome, Outcome::won);
    EXPECT_EQ(run.deaths(), 0);
}

TEST(Doors, BlockTheHeroAndHisShotsUntilTheirSwitchIsShot) {
    TestRun run(gated());
    EXPECT_NEAR(run.hold(300, right).hold(60, shoot).feet().x, 13.15, 0.01);
    EXPECT_EQ(run.count(events::shot_spent), 3);
    EXPECT_GT(run.hold(3, left).wait(30).tap(shoot).hold(200, right).feet().x, 16);
    EXPECT_EQ(run.count(Door::toggled_event), 1);
}

TEST(Doors, CanSinkIntoTheGroundSoThatCratesSlideOver) {
    TestLevel level = gated(R"("opens": "down", "height": 2.45)");
    level.objects.push_back(object("crate", {12, 0}, "c"));
    TestRun run(level);
    EXPECT_GT(run.land().tap(shoot).wait(200).hold(400, right).centre("c").x, 18);
    EXPECT_NEAR(run.entity("c").motion.angle_rad, 0, 0.01);
}

TEST(Signs, AreReadOnceAVisit) {
    TestRun run({.objects = {object("sign", {15, 0}, "", R"("text": "Hello")")}});
    EXPECT_EQ(run.hold(300, right).count(Sign::read_event), 1);
    EXPECT_EQ(run.hold(300, left).count(Sign::read_event), 2);
}

}  // namespace
}  // namespace fox::test
