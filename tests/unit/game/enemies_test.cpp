#include "game/kinds/movable/weight.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

TestLevel with(std::string_view kind, Vec2 at, std::vector<std::string> more = {},
               std::vector<std::string> terrain = {flat()}) {
    more.push_back(object(kind, at, "foe"));
    return {std::move(terrain), std::move(more)};
}

// The hero falls on the enemy from 3 m.
TestLevel from_above(std::string_view kind) {
    return {{flat()}, {object(kind, {5, 0}, "foe")}, {5, 3}};
}

std::string_view activity(const TestRun& run) {
    return run.level().objects[run.id("foe")].kind->activity(run.entity("foe"));
}

TEST(Enemies, EachWarnsThreeQuartersOfASecondBeforeItAttacks) {
    for (const char* kind : {"hopper", "charger", "shielder", "spitter", "burrower", "swooper"}) {
        TestRun run(with(kind, {7.2, kind == std::string("swooper") ? 4.0 : 0.0}));
        const int warned = run.hold_until(nothing, [&] { return run.count(events::warned) > 0; }).state().tick;
        EXPECT_EQ(activity(run), "warn") << kind;
        EXPECT_EQ(run.wait(89).hero().health, 3) << kind;
        run.hold_until(nothing, [&] { return run.count(events::attacked) + run.count(events::spat) > 0; });
        EXPECT_EQ(run.state().tick - warned, 90) << kind;
        run.hold_until(nothing, [&] { return run.hero().health < 3; });
    }
}

TEST(Enemies, AFallingCrateCrushesEach) {
    for (const char* kind : {"bristler", "hopper", "charger", "shielder", "spitter", "burrower", "swooper"})
        EXPECT_FALSE(
            TestRun(with(kind, {30, 0}, {object("crate", {30, 2.5}, "", R"("size": 3)")})).wait(120).exists("foe"))
            << kind;
}

TEST(Enemies, SpringsThrowThemLiftsCarryThemAndWaterFloatsThem) {
    for (const char* kind : {"bristler", "hopper", "charger", "shielder", "spitter", "burrower"}) {
        EXPECT_GT(TestRun(with(kind, {30, 1}, {object("spring", {30, 0})})).watch("foe", 150).max.y, 4) << kind;
        EXPECT_GT(TestRun(with(kind, {30, 1.4}, {object("lift", {30, 1}, "", R"("path": [[30, 9]])")}))
                      .wait(360)
                      .centre("foe")
                      .y,
                  6)
            << kind;
        EXPECT_GT(
            TestRun(with(kind, {30, 4}, {object("water", {30, 0}, "", R"("width": 30)")})).wait(360).centre("foe").y,
            2.5)
            << kind;
    }
}

TEST(Enemies, ADefeatCanOpenADoor) {
    TestRun run(
        {.objects = {object("bristler", {12, 0}, "", R"("targets": "gate")"), object("door", {20, 0}, "gate")}});
    EXPECT_GT(run.tap(shoot).wait(240).centre("gate").y, 5.9);
}

TEST(Pits, DefeatAnEnemyAndGiveBackAWeightAndABoss) {
    TestRun run({{ground({{0, 0}, {10, 0}}), ground({{40, 0}, {50, 0}})},
                 {object("bristler", {30, 0}, "foe", R"("targets": "gate")"), object("door", {45, 0}, "gate"),
                  object("weight", {12, 0}, "load"), object("boar", {35, 0}, "boss")}});
    run.tap(shoot).wait(240);
    EXPECT_EQ(run.count(Weight::dropped_event), 1);
    EXPECT_TRUE(run.state().is_on(run.id("foe")));
    EXPECT_NEAR(run.centre("load").y, 0.6, 0.01);
    EXPECT_TRUE(run.exists("boss"));
}

TEST(Bristlers, HurtAStomperAndFallToAShot) {
    TestRun stomp(from_above("bristler"));
    EXPECT_EQ(stomp.wait(60).hero().health, 2);
    EXPECT_TRUE(stomp.exists("foe"));
    EXPECT_FALSE(TestRun(with("bristler", {12, 0})).hold(60, shoot).exists("foe"));
}

TEST(Hoppers, ShrugOffShotsAndThrowAStomperHigh) {
    EXPECT_TRUE(TestRun(with("hopper", {16, 0})).hold(200, shoot).exists("foe"));
    TestRun stomp(from_above("hopper"));
    EXPECT_NEAR(stomp.wait(120).visited().max.y, 0.85 + 5.5, 0.3);
    EXPECT_EQ(stomp.hero().health, 3);
    EXPECT_TRUE(stomp.exists("foe"));
}

TEST(Chargers, AreLuredThroughFrailCratesIntoASwitchAndAreThenOpenToAShot) {
    TestRun run({{flat(), block(0, 0, 2, 5)},
                 {object("charger", {18, 0}, "foe"), object("frail_crate", {7, 0}, "box"),
                  object("switch", {5.5, 0}, "eye", R"("targets": [])")},
                 {10, 0}});
    run.hold(120, shoot).hold_until(nothing, [&] { return run.centre("foe").x < 13; }).hold(60, jump);
    run.hold_until(nothing, [&] { return activity(run) == "dazed"; });
    EXPECT_FALSE(run.exists("box"));
    EXPECT_TRUE(run.state().is_on(run.id("eye")));
    EXPECT_FALSE(run.hold(80, left).hold(60, shoot).exists("foe"));
    EXPECT_EQ(run.hero().health, 3);
}

TEST(Shielders, BlockTheFrontAndFallToABankedAcorn) {
    EXPECT_TRUE(TestRun(with("shielder", {11, 0})).hold(600, shoot + lob).exists("foe"));
    TestRun banked(with("shielder", {11, 0}, {}, {flat(), block(12.5, 0, 14, 6)}));
    EXPECT_FALSE(banked.land().tap(lob).wait(360).exists("foe"));
}

TEST(Spitters, CanBeShotOnlyWhileOpen) {
    EXPECT_TRUE(TestRun(with("spitter", {18, 0})).hold(240, shoot).exists("foe"));
    EXPECT_FALSE(TestRun(with("spitter", {12, 0})).hold(60, shoot).exists("foe"));
}

TEST(Burrowers, DuckShotsStopAtStoneAndAreBowledOver) {
    TestRun run(with("burrower", {13, 0}, {}, {flat(), made_of("stone", block(0, -1, 10, 0))}));
    run.wait(30).hold(400, shoot);
    ASSERT_TRUE(run.exists("foe"));
    EXPECT_NEAR(run.centre("foe").x, 10.6, 0.1);
    EXPECT_FALSE(run.hold(20, right).hold(120, right + down).exists("foe"));
    EXPECT_EQ(run.hero().health, 3);
}

TEST(Swoopers, FlyHomeAfterADiveAndFallToAShotUpward) {
    TestRun run(with("swooper", {10, 5}));
    EXPECT_LT(run.watch("foe", 240).min.y, 1.2);
    EXPECT_NEAR(distance(run.wait(240).centre("foe"), {10, 5.4}), 0, 0.2);
    EXPECT_FALSE(TestRun(with("swooper", {5, 5})).hold(60, look_up + shoot).exists("foe"));
}

TEST(Weights, HangUntilShotDropStraightAndAreWinchedBack) {
    TestRun run({{flat(), platform({{3, 4}, {7, 4}})}, {object("weight", {12, 4}, "load")}, {5, 4}});
    EXPECT_LT(run.watch("load", 240).size().y, 0.01);
    const Bounds fall = run.tap(shoot).watch("load", 200);
    EXPECT_NEAR(fall.min.y, 0.6, 0.1);
    EXPECT_LT(fall.size().x, 0.1);
    EXPECT_NEAR(run.wait(400).centre("load").y, 4.6, 0.01);
}

}  // namespace
}  // namespace fox::test
