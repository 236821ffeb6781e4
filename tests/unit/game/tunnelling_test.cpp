#include "bench/all_pairs.hpp"

namespace fox::test {
namespace {

void load(TestRun& run, std::vector<Shot> shots) {
    GameState state = run.state();
    state.shots = std::move(shots);
    run.simulation().restore(state);
}

TEST(Tunnelling, ShotsGoWhereTestingAllPairsSendsThem) {
    TestRun run(jagged_room());
    std::vector<Shot> expected = shots_in_the_room(40, 200);
    load(run, expected);
    for (int tick = 0; tick < 25; ++tick) {
        fly_all_pairs(expected, run.level().terrain);
        run.wait(1);
        for (size_t i = 0; i < expected.size(); ++i)
            ASSERT_LT(distance(run.state().shots.at(i).at, expected[i].at), 1e-9) << tick;
    }
}

TEST(Tunnelling, NoShotLeavesAThinWalledWedgeAtAThousandMetresASecond) {
    // Its sharp corner is three degrees, and its walls are two centimetres thick.
    TestRun run({{flat(), block(10, 9.98, 30, 10), block(9.98, 9.98, 10, 11.1),
                  polygon({{10, 11}, {30, 9.99}, {30, 10.01}, {10, 11.02}})},
                 {object("cannon", {12, 10}, "", R"("spread": 360, "speed": 1000, "rate": 300, "lifetime": 9)"),
                  object("bumper", {14, 10.2}, "", R"("radius": 0.2)")}});
    const Polyline inside{{10, 10}, {30, 10}, {10, 11}};
    run.after_each_tick = [&] {
        for (const Shot& shot : run.state().shots) ASSERT_TRUE(encloses(inside, shot.at)) << run.state().tick;
    };
    EXPECT_EQ(run.wait(120).state().shots.size(), 300U);
    EXPECT_NEAR(length(run.state().shots[0].velocity), 1000, 1e-6);
}

TEST(Tunnelling, NoShotGetsPastAMovingWall) {
    // The lift is a piston in a closed tube, and the cannon is under it.
    TestRun run({{flat(), block(19, 0, 20, 20), block(22, 0, 23, 20)},
                 {object("lift", {21, 12}, "piston", R"("speed": 20, "path": [[21, 2]])"),
                  object("cannon", {21, 0}, "", R"("spread": 360, "speed": 15, "rate": 60, "lifetime": 9)")}});
    run.after_each_tick = [&] {
        for (const Shot& shot : run.state().shots) ASSERT_LT(shot.at.y, run.centre("piston").y) << run.state().tick;
    };
    EXPECT_GT(run.wait(600).state().shots.size(), 20U);
}

TEST(Tunnelling, AShotIsHitByAFastBodyThatCrossesItsPath) {
    TestRun run({{flat(), block(3, 2, 7, 3)}, {object("crusher", {5, 20}, "", R"("speed": 60)")}});
    run.wait(5);
    load(run, {{&shot_types::pellet, {5, 15}, {}, 100, {}}});
    EXPECT_TRUE(run.wait(8).state().shots.empty());
}

TEST(Tunnelling, CratesAtTopSpeedStopOnSliversAndOnEachOther) {
    TestRun run({{ground({{0, -20}, {80, -20}}), block(0, -0.02, 30, 0)},
                 {object("crate", {10, 30}, "first", R"("size": 0.5)"),
                  object("crate", {10, 38}, "second", R"("size": 0.5)")}});
    run.after_each_tick = [&] { ASSERT_GT(run.centre("second").y, 0.2); };
    EXPECT_GT(run.watch("first", 400).min.y, 0.2);
    EXPECT_GT(shape_distance(run.shape("first"), run.shape("second")), 0);
}

TEST(Tunnelling, TheFastestRollStopsAtASliver) {
    TestRun run({{ground({{0, 0}, {8, 0}, {28, -12}, {60, -12}}), block(34, -12, 34.02, 0)}});
    run.land().hold(20, right).hold_until(down, [&] { return run.feet().x > 33; });
    EXPECT_GT(run.velocity().x, 15);
    EXPECT_LT(run.hold(60, down).visited().max.x, 33.56);
}

TEST(Cannons, FireAtTheirRateAndHurtTheHero) {
    EXPECT_EQ(TestRun({.objects = {object("cannon", {20, 0}, "", R"("angle": 90, "rate": 10000)")}})
                  .wait(12)
                  .state()
                  .shots.size(),
              1000U);
    TestRun run({.objects = {object("cannon", {15, 0}, "", R"("angle": 180)")}});
    EXPECT_EQ(run.wait(245).hero().health, 2);
    EXPECT_EQ(run.state().shots.size(), 1U);
}

TEST(Bumpers, BounceEvenPelletsAndThrowTheHero) {
    TestRun run({.objects = {object("bumper", {10, -0.048})}});
    EXPECT_NEAR(run.land().tap(shoot).wait(30).state().shots.at(0).velocity.x, -30, 0.01);
    EXPECT_LT(run.hold_until(right, [&] { return !run.grounded(); }).velocity().x, -14);
}

}  // namespace
}  // namespace fox::test
