#include "support/test_run.hpp"

namespace fox::test {
namespace {

TestLevel chasm(std::vector<std::string> objects) {
    return {{ground({{0, 0}, {10, 0}}), ground({{20, 0}, {200, 0}})}, std::move(objects)};
}

double lowest_slat(const TestRun& run) {
    double lowest = 0;
    for (const Motion& slat : run.entity("bridge").parts) lowest = std::min(lowest, slat.centre.y);
    return lowest;
}

TEST(Seesaws, TipUnderTheHerosWeightAndSoonerUnderHisLanding) {
    const auto ticks_to_tip = [](double from_height_m) {
        TestRun run({.objects = {object("seesaw", {10, 0}, "s")}, .start = {7.5, from_height_m}});
        const int landed = run.land().state().tick;
        return run.hold_until(nothing, [&] { return run.entity("s").motion.angle_rad > 0.35; }).state().tick - landed;
    };
    EXPECT_LT(ticks_to_tip(1.16), 60);
    EXPECT_LT(ticks_to_tip(6), ticks_to_tip(1.16) / 2);
}

TEST(Seesaws, CanBeWalkedOver) {
    TestRun run({.objects = {object("seesaw", {10, 0})}, .start = {7.5, 1.2}});
    EXPECT_GT(run.wait(120).hold(180, right).feet().x, 16);
}

TEST(Seesaws, ACrateDroppedOnOneLaunchesTheHeroFiveMetres) {
    // It falls 5 m to the raised end when its ledge is taken away.
    TestRun run({{flat()},
                 {object("seesaw", {10, 0}), object("crate", {12, 7}, "c"), object("ledge", {12, 6.5}, "l")},
                 {7.5, 1.2}});
    const double stood_at = run.wait(240).feet().y;
    GameState state = run.state();
    state.removed.insert(run.id("l"));
    std::erase_if(state.loaded, [&](const Entity& entity) { return entity.id == run.id("l"); });
    state.find_loaded(run.id("c"))->motion.awake = true;
    run.simulation().restore(state);
    EXPECT_GT(run.wait(200).visited().max.y, stood_at + 5);
}

TEST(Seesaws, TheHeaviestHitThrowsTheHeroOnlySoFar) {
    TestRun run(
        {.objects = {object("seesaw", {10, 0}, "", R"("width": 7)"), object("crate", {12, 20}, "", R"("size": 2)")},
         .start = {7, 1.2}});
    EXPECT_NEAR(run.wait(300).visited().max.y, 8, 1.5);
}

TEST(Bridges, CarryARunAndARollWithoutLettingTheHeroThrough) {
    for (const Input way : {right, right + down}) {
        TestRun run(chasm({object("bridge", {10, 0}, "bridge", R"("width": 10, "sag": 0.4)")}));
        EXPECT_GT(run.wait(120).hold(20, right).hold(300, way).feet().x, 22);
        EXPECT_NEAR(run.visited().min.y, -0.5, 0.2);
    }
}

TEST(Bridges, HoldAHeavyCrateAndTheHerosHardestLanding) {
    TestLevel level =
        chasm({object("bridge", {10, 0}, "bridge", R"("width": 10)"), object("crate", {16, 2}, "c", R"("size": 2)")});
    level.start = {12, 30};
    TestRun run(level);
    EXPECT_GT(run.watch("c", 900).min.y, -0.2);
    EXPECT_GT(lowest_slat(run), -1.1);
    EXPECT_GT(run.visited().min.y, -1);
}

TEST(Bridges, CatchWhatIsDroppedOnThem) {
    const std::vector<std::array<std::string, 2>> loads{{"crate", ""},
                                                        {"crate", R"("size": 2)"},
                                                        {"crate", R"("size": 0.5)"},
                                                        {"boulder", ""},
                                                        {"boulder", R"("radius": 2)"}};
    for (const auto& [kind, fields] : loads) {
        for (const double height_m : {0.0, 3.0, 5.0, 15.0}) {
            TestRun run(chasm(
                {object("bridge", {10, 0}, "", R"("width": 10)"), object(kind, {14.2, height_m}, "load", fields)}));
            EXPECT_GT(run.wait(600).shape("load").bounds().min.y, -1.3) << kind << fields << height_m;
        }
    }
}

TEST(Bridges, AreWalkedByBeetles) {
    EXPECT_LT(TestRun(chasm({object("bridge", {10, 0}, "", R"("width": 10)"), object("beetle", {22, 0}, "b")}))
                  .watch("b", 1000)
                  .min.x,
              10);
}

TEST(Seesaws, AreNotDraggedOffTheirHingeByALift) {
    TestRun run({.objects = {object("seesaw", {15, 0}, "s"), object("lift", {15, 4}, "", R"("path": [[15, -2]])")}});
    EXPECT_LT(length(run.watch("s", 400).size()), 0.01);
}

TEST(Bridges, ComeBackWholeFromOutOfReach) {
    TestRun run(chasm({object("bridge", {10, 0}, "bridge", R"("width": 10)")}));
    EXPECT_TRUE(run.hold(1400, right).state().loaded.empty());
    EXPECT_LT(run.hold(1400, left).feet().x, 9);
    EXPECT_EQ(run.deaths(), 0);
}

TEST(Swings, KeepSwingingLevelAndCarryTheHero) {
    TestRun run({{flat()}, {object("swing", {20, 2}, "s")}, {22.5, 2.9}});
    run.wait(7200);
    EXPECT_NEAR(run.watch("s", 400).size().x, 2 * 6 * std::sin(radians(25)), 0.2);
    EXPECT_NEAR(run.entity("s").motion.angle_rad, 0, 0.01);
    EXPECT_NEAR(run.feet().x, run.centre("s").x, 0.3);
    EXPECT_EQ(run.airborne_ticks(), 0);
}

}  // namespace
}  // namespace fox::test
