#include "game/replay/fingerprint.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

TestLevel rink() {
    return {{made_of("ice", flat())}};
}

TestLevel with_prop(const std::string& fields) {
    return {.more = R"("props": [{"type": "any", "at": [10, 0], )" + fields + "}]"};
}

TEST(Ice, TheHeroGlidesOnAfterLettingGoAndThenStops) {
    TestRun run(rink());
    const double let_go_x = run.land().hold(120, right).feet().x;
    EXPECT_NEAR(run.velocity().x, 8, 0.01);
    EXPECT_NEAR(run.wait(400).feet().x - let_go_x, 8 * 8 / (2 * 3.0), 0.2);
    EXPECT_EQ(run.velocity().x, 0);
}

TEST(Ice, TurningRoundTakesTimeButAJumpDoesNot) {
    TestRun run(rink());
    EXPECT_GT(run.land().hold(120, right).hold(30, left).velocity().x, 4);
    EXPECT_TRUE(run.tap(jump).rising());
}

TEST(Ice, TheHeroSlidesDownASlopeThatHeWouldStandOn) {
    const std::string slope = ground({{0, 0}, {80, -40}});
    TestRun on_ice({{made_of("ice", slope)}, {}, {5, -2.5}});
    TestRun on_stone({{made_of("stone", slope)}, {}, {5, -2.5}});
    EXPECT_NEAR(length(on_ice.wait(360).velocity()), 15, 0.2);
    EXPECT_EQ(length(on_stone.wait(360).velocity()), 0);
}

TEST(Ice, APushedCrateGlidesOn) {
    const auto glide_m = [](const std::string& floor) {
        TestRun run({{floor}, {object("crate", {7, 0}, "box")}});
        run.hold(300, right);
        return run.watch("box", 600, left).size().x;
    };
    EXPECT_GT(glide_m(made_of("ice", flat())), 3 * glide_m(flat()));
}

TEST(Ice, APatchInLevelGroundBeginsAndEndsWhereItWasDrawn) {
    TestRun run({{flat(), made_of("ice", block(10, -1, 20, 0)), block(14, -1, 16, 0)}});
    run.land();
    const int fall_ticks = run.airborne_ticks();
    run.after_each_tick = [&] {
        const double x = run.feet().x;
        if (std::abs(std::remainder(x, 2)) < 0.1) return;
        EXPECT_EQ(run.hero().ground.on_ice(), x > 10 && x < 20 && (x < 14 || x > 16)) << x;
    };
    EXPECT_GT(run.hold(300, right).feet().x, 24);
    EXPECT_EQ(run.airborne_ticks(), fall_ticks);
}

TEST(Ice, ItsTuningAndItsPresenceAreInTheFingerprint) {
    Tuning slicker = shipped_tuning();
    slicker.ice.slowing_mps2 = 0;
    const Level plain = level_from(TestLevel{}.json());
    const Level icy = level_from(rink().json());
    EXPECT_NE(fingerprint(icy, slicker), fingerprint(icy, shipped_tuning()));
    EXPECT_NE(fingerprint(icy, shipped_tuning()), fingerprint(plain, shipped_tuning()));
}

TEST(Props, ASolidShapeIsScaledAndFlippedWithItsPicture) {
    TestRun run(with_prop(R"("scale": 2, "flip": true, "shape": [[0, 0], [1, 0], [1, 1], [0, 1]])"));
    EXPECT_NEAR(run.hold(120, right).feet().x, 8 - 0.45, 0.01);
    EXPECT_FALSE(run.level().painted_terrain().contains({9, 1}));
}

TEST(Props, AOneWayShapeIsJumpedThroughAndStoodOn) {
    TestRun run(with_prop(R"("collision": "one_way", "shape": [[-8, 2], [2, 2]])"));
    EXPECT_NEAR(run.land().hold(60, jump).land().feet().y, 2, 0.01);
}

TEST(Props, OneWithNoCollisionIsWalkedThrough) {
    TestRun run(with_prop(R"("collision": "none", "shape": [[0, 0], [1, 0], [1, 1]])"));
    EXPECT_GT(run.hold(120, right).feet().x, 12);
}

TEST(GoldenLeaves, AreKeptThroughADeathAndAreNoGems) {
    TestRun run({.objects = {object("golden_leaf", {8, 0}, "leaf")}});
    run.hold(90, right).tap(reset).wait(5);
    EXPECT_EQ(run.count(events::found_secret), 1);
    EXPECT_FALSE(run.exists("leaf"));
    EXPECT_EQ(run.state().progress.gems, 0);
}

}  // namespace
}  // namespace fox::test
