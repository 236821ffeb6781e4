#include "game/kinds/fluids/water.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

// The surface is at -0.5, and the banks at 0.
TestLevel pool(std::vector<std::string> objects = {}, const std::string& more_fields = "") {
    objects.push_back(object("water", {20, -5}, "", R"("width": 22, "depth": 4.5)" + more_fields));
    return {{ground({{0, 0}, {10, 0}, {10, -5}, {30, -5}, {30, 0}, {60, 0}})}, objects};
}

TEST(Water, FloatsTheHeroAndLetsHimPaddleAndJumpOut) {
    TestRun run(pool());
    run.hold(120, right).wait(240);
    EXPECT_NEAR(run.hero().motion.centre.y, -0.6, 0.01);
    EXPECT_EQ(run.count(Water::splashed_event), 1);
    EXPECT_NEAR(run.hold(120, right).velocity().x, 4.5, 0.01);
    EXPECT_NEAR(run.hold(480, right).feet().x, 29.55, 0.01);
    EXPECT_NEAR(run.hold(60, right + jump).land().feet().y, 0, 0.01);
}

TEST(Water, FloatsCratesLevelToBeRiddenDownACurrent) {
    TestLevel river = pool({object("crate", {13, -1}, "raft")}, R"(, "current": 2)");
    river.start = {13.6, 3};
    TestRun run(river);
    run.wait(720);
    EXPECT_GT(run.centre("raft").x, 23);
    EXPECT_NEAR(run.centre("raft").y, -0.5, 0.15);
    EXPECT_NEAR(run.entity("raft").motion.angle_rad, 0, 0.15);
    EXPECT_EQ(run.hero().ground.body.entity, run.id("raft"));
}

TEST(Water, ADriftingCrateStopsAgainstTheHeroAndHeCanPushItAway) {
    TestLevel river = pool({object("crate", {26, -1}, "raft")}, R"(, "current": 2)");
    river.start = {29, -1};
    TestRun run(river);
    EXPECT_EQ(run.wait(1200).deaths(), 0);
    EXPECT_LT(run.hold(360, left).centre("raft").x, 26);
}

TEST(Water, ACrateAcrossTwoFloatsAsDeepAsInOne) {
    TestRun run({{ground({{0, 0}, {10, 0}, {10, -4}, {30, -4}})},
                 {object("water", {15, -4}, "", R"("width": 10, "depth": 3.5)"),
                  object("water", {25, -4}, "", R"("width": 10, "depth": 3.5)"), object("crate", {20, -1}, "across"),
                  object("crate", {15, -1}, "within")}});
    run.wait(720);
    EXPECT_NEAR(run.centre("across").y, run.centre("within").y, 0.02);
}

TEST(Water, FloatsBeetlesAndSinksBoulders) {
    TestRun run(pool({object("beetle", {15, -5}, "b"), object("boulder", {25, 2}, "rock")}));
    EXPECT_NEAR(run.wait(900).centre("b").y, -0.5, 0.1);
    EXPECT_GT(run.watch("b", 600).size().x, 2);
    EXPECT_NEAR(run.centre("rock").y, -4, 0.03);
}

TEST(Water, LetsTheHeroWalkOutUpABank) {
    for (const double start_x : {20.0, 26.5, 26.98, 27.3}) {
        TestRun run({{ground({{18, -3.6}, {25, -3}, {29, 0}, {60, 0}}, true)},
                     {object("water", {23, -4}, "", R"("width": 12, "depth": 3.5)")},
                     {start_x, 0}});
        EXPECT_GT(run.hold(500, right).feet().x, 31) << start_x;
    }
}

TEST(Water, IsWadedWhereItIsShallow) {
    TestRun run({.objects = {object("water", {12, -0.1}, "", R"("depth": 0.6)")}});
    EXPECT_EQ(run.hold(240, right).airborne_ticks(), 0);
}

TEST(Wind, LiftsTheHeroToItsTopAndNoFarther) {
    TestRun run({.objects = {object("wind", {5, 0})}});
    EXPECT_NEAR(run.wait(1200).feet().y, 8, 1.2);
    EXPECT_LT(run.visited().max.y, 9.2);
}

TEST(Wind, BendsShots) {
    TestRun run({.objects = {object("wind", {10, 0})}});
    EXPECT_NEAR(run.land().tap(shoot).wait(40).state().shots.at(0).velocity.y, 7.5, 0.7);
}

TEST(Wind, FromTheSideCarriesTheHeroOnlyInTheAir) {
    TestRun run({.objects = {object("wind", {10, 0}, "", R"("width": 18, "angle": 0, "strength": 10)")}});
    EXPECT_NEAR(run.wait(240).feet().x, 5, 0.01);
    EXPECT_GT(run.hold(100, jump).feet().x, 7);
}

}  // namespace
}  // namespace fox::test
