#include "support/trial.hpp"

namespace fox::test {
namespace {

Sketch chasm(std::vector<std::string> objects) {
    return {{ground({{0, 0}, {10, 0}}), ground({{20, 0}, {200, 0}})}, std::move(objects)};
}

double lowest_slat(const Trial& run) {
    double lowest = 0;
    for (const Motion& slat : run.thing("bridge").parts) lowest = std::min(lowest, slat.centre.y);
    return lowest;
}

TEST(Seesaws, TipUnderHisWeightAndSoonerUnderHisLanding) {
    const auto ticks_to_tip = [](double from_height_m) {
        Trial run({.objects = {object("seesaw", {10, 0}, "s")}, .start = {7.5, from_height_m}});
        const int landed = run.land().state().tick;
        return run.hold_until(nothing, [&] { return run.thing("s").motion.angle_rad > 0.35; }).state().tick - landed;
    };
    EXPECT_LT(ticks_to_tip(1.16), 60);
    EXPECT_LT(ticks_to_tip(6), ticks_to_tip(1.16) / 2);
}

TEST(Seesaws, CanBeWalkedOver) {
    Trial run({.objects = {object("seesaw", {10, 0})}, .start = {7.5, 1.2}});
    EXPECT_GT(run.wait(120).hold(180, right).feet().x, 16);
}

TEST(Seesaws, ACrateDroppedOnOneLaunchesHimFiveMetres) {
    // It falls 5 m to the raised end when its ledge is taken away.
    Trial run({{flat()},
               {object("seesaw", {10, 0}), object("crate", {12, 7}, "c"), object("ledge", {12, 6.5}, "l")},
               {7.5, 1.2}});
    const double stood_at = run.wait(240).feet().y;
    State state = run.state();
    state.gone.insert(run.id("l"));
    std::erase_if(state.live, [&](const Thing& thing) { return thing.id == run.id("l"); });
    state.find_live(run.id("c"))->motion.awake = true;
    run.simulation().restore(state);
    EXPECT_GT(run.wait(200).visited().max.y, stood_at + 5);
}

TEST(Seesaws, TheHeaviestBlowThrowsHimOnlySoFar) {
    Trial run(
        {.objects = {object("seesaw", {10, 0}, "", R"("width": 7)"), object("crate", {12, 20}, "", R"("size": 2)")},
         .start = {7, 1.2}});
    EXPECT_NEAR(run.wait(300).visited().max.y, 8, 1.5);
}

TEST(Bridges, CarryARunAndARollWithoutLettingHimThrough) {
    for (const Input way : {right, right + down}) {
        Trial run(chasm({object("bridge", {10, 0}, "bridge", R"("width": 10, "sag": 0.4)")}));
        EXPECT_GT(run.wait(120).hold(20, right).hold(300, way).feet().x, 22);
        EXPECT_NEAR(run.visited().min.y, -0.5, 0.2);
    }
}

TEST(Bridges, HoldAHeavyCrateAndHisHardestLanding) {
    Sketch sketch =
        chasm({object("bridge", {10, 0}, "bridge", R"("width": 10)"), object("crate", {16, 2}, "c", R"("size": 2)")});
    sketch.start = {12, 30};
    Trial run(sketch);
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
            Trial run(chasm(
                {object("bridge", {10, 0}, "", R"("width": 10)"), object(kind, {14.2, height_m}, "load", fields)}));
            EXPECT_GT(run.wait(600).shape("load").bounds().min.y, -1.3) << kind << fields << height_m;
        }
    }
}

TEST(Bridges, AreWalkedByBeetles) {
    EXPECT_LT(Trial(chasm({object("bridge", {10, 0}, "", R"("width": 10)"), object("beetle", {22, 0}, "b")}))
                  .watch("b", 1000)
                  .min.x,
              10);
}

TEST(Seesaws, AreNotDraggedOffTheirHingeByALift) {
    Trial run({.objects = {object("seesaw", {15, 0}, "s"), object("lift", {15, 4}, "", R"("path": [[15, -2]])")}});
    EXPECT_LT(length(run.watch("s", 400).size()), 0.01);
}

TEST(Bridges, ComeBackWholeFromOutOfReach) {
    Trial run(chasm({object("bridge", {10, 0}, "bridge", R"("width": 10)")}));
    EXPECT_TRUE(run.hold(1400, right).state().live.empty());
    EXPECT_LT(run.hold(1400, left).feet().x, 9);
    EXPECT_EQ(run.deaths(), 0);
}

TEST(Swings, KeepSwingingLevelAndCarryHim) {
    Trial run({{flat()}, {object("swing", {20, 2}, "s")}, {22.5, 2.9}});
    run.wait(7200);
    EXPECT_NEAR(run.watch("s", 400).size().x, 2 * 6 * std::sin(radians(25)), 0.2);
    EXPECT_NEAR(run.thing("s").motion.angle_rad, 0, 0.01);
    EXPECT_NEAR(run.feet().x, run.centre("s").x, 0.3);
    EXPECT_EQ(run.airborne_ticks(), 0);
}

}  // namespace
}  // namespace fox::test
