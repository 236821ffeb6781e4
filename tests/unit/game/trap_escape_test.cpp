#include "support/test_run.hpp"

namespace fox::test {
namespace {

std::string wind(Vec2 at, const std::string& fields) {
    return object("wind", at, "", fields);
}

TEST(TrapEscape, TheHeroWalksOffASpringThatFacesAWall) {
    for (const double gap_m : {0.5, 0.6, 0.8, 1.0, 1.2}) {
        TestRun run({{flat(), block(10.4 + gap_m, 0, 14, 9)}, {object("spring", {10.4, 0}, "", R"("angle": 0)")}});
        EXPECT_LT(run.hold(120, right).hold(150, left).feet().x, 9) << gap_m;
    }
}

TEST(TrapEscape, ASpringInALowTunnelLetsTheHeroBackOut) {
    for (const double gap_m : {1.5, 2.0, 3.0, 6.0}) {
        TestRun run({{flat(), block(10 + gap_m, 0, 20, 9), block(8, 1.1, 20, 9)},
                     {object("spring", {10, 0}, "", R"("angle": 0)")}});
        EXPECT_LT(run.hold(400, right).hold(480, left).feet().x, 9) << gap_m;
    }
}

TEST(TrapEscape, TheHeroJumpsOutFromBetweenTwoBumpers) {
    TestRun run({.objects = {object("bumper", {9.04, 0}), object("bumper", {10.96, 0})}, .start = {10, 0}});
    run.hold(130, left).hold(150, right).hold(60, right + jump).hold(60, right);
    EXPECT_GT(run.feet().x, 12);
}

TEST(TrapEscape, CrossedWindsLetGoOfTheHero) {
    const std::string gale = R"("width": 6, "height": 8, "strength": 200, "angle": )";
    TestRun run({{flat(), block(0, 5, 40, 6)},
                 {wind({20, 0}, R"("width": 12)"), wind({17, 0}, gale + "0"), wind({23, 0}, gale + "180")},
                 {20, 0}});
    EXPECT_NEAR(run.wait(120).hold(600, left).feet().x, 20, 1.5);
    EXPECT_GT(run.hold(480, right).feet().x, 27);
}

TEST(TrapEscape, AnUpdraughtUnderARoofLetsTheHeroDownAndThenLiftsHimAgain) {
    TestRun run(
        {{flat(), block(18, 2, 19, 9), block(21, 2, 22, 9), block(18, 8, 22, 9)}, {wind({20, 0}, "")}, {20, 0}});
    EXPECT_GT(run.wait(240).feet().y, 6);
    run.hold(260, left).hold(260, right).land();
    EXPECT_LT(run.feet().y, 0.1);
    EXPECT_GT(run.wait(240).feet().y, 1);
}

TEST(TrapEscape, ACurrentUnderARoofLetsGoOfTheHero) {
    TestRun run({{flat(), block(30, 0, 32, 9), block(15, 3.5, 32, 9)},
                 {object("water", {20, 0}, "", R"("width": 20, "current": 8)")},
                 {28, 0}});
    EXPECT_GT(run.hold(600, left).feet().x, 29);
    EXPECT_LT(run.hold(130, right).hold(900, left).feet().x, 15);
}

TEST(TrapEscape, AHeadwindThatTheHeroCanTurnBackFromStaysABarrier) {
    TestRun run({{flat(), block(0, 5, 40, 6)},
                 {wind({20, 0}, R"("width": 30)"), wind({26, 0}, R"("width": 6, "strength": 200, "angle": 180)")},
                 {20, 0}});
    run.hold(400, right).hold(130, left).hold(900, right);
    EXPECT_LT(run.visited().max.x, 25);
}

}  // namespace
}  // namespace fox::test
