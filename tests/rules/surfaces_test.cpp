#include "game/fingerprint.hpp"
#include "support/trial.hpp"

namespace fox::test {
namespace {

Sketch rink() {
    return {{made_of("ice", flat())}};
}

Sketch with_prop(const std::string& fields) {
    return {.more = R"("props": [{"type": "any", "at": [10, 0], )" + fields + "}]"};
}

TEST(Ice, HeGlidesOnAfterLettingGoAndThenStops) {
    Trial run(rink());
    const double let_go_x = run.land().hold(120, right).feet().x;
    EXPECT_NEAR(run.velocity().x, 8, 0.01);
    EXPECT_NEAR(run.wait(400).feet().x - let_go_x, 8 * 8 / (2 * 3.0), 0.2);
    EXPECT_EQ(run.velocity().x, 0);
}

TEST(Ice, TurningRoundTakesTimeButAJumpDoesNot) {
    Trial run(rink());
    EXPECT_GT(run.land().hold(120, right).hold(30, left).velocity().x, 4);
    EXPECT_TRUE(run.tap(jump).rising());
}

TEST(Ice, HeSlidesDownASlopeThatHeWouldStandOn) {
    const std::string slope = ground({{0, 0}, {80, -40}});
    Trial on_ice({{made_of("ice", slope)}, {}, {5, -2.5}});
    Trial on_stone({{made_of("stone", slope)}, {}, {5, -2.5}});
    EXPECT_NEAR(length(on_ice.wait(360).velocity()), 15, 0.2);
    EXPECT_EQ(length(on_stone.wait(360).velocity()), 0);
}

TEST(Ice, AShovedCrateGlidesOn) {
    const auto glide_m = [](const std::string& floor) {
        Trial run({{floor}, {object("crate", {7, 0}, "box")}});
        run.hold(300, right);
        return run.watch("box", 600, left).size().x;
    };
    EXPECT_GT(glide_m(made_of("ice", flat())), 3 * glide_m(flat()));
}

TEST(Ice, APatchInLevelGroundBeginsAndEndsWhereItWasDrawn) {
    Trial run({{flat(), made_of("ice", block(10, -1, 20, 0)), block(14, -1, 16, 0)}});
    run.land();
    const int fall_ticks = run.airborne_ticks();
    run.after_each_tick = [&] {
        const double x = run.feet().x;
        if (std::abs(std::remainder(x, 2)) < 0.1) return;
        EXPECT_EQ(run.hero().footing.on_ice(), x > 10 && x < 20 && (x < 14 || x > 16)) << x;
    };
    EXPECT_GT(run.hold(300, right).feet().x, 24);
    EXPECT_EQ(run.airborne_ticks(), fall_ticks);
}

TEST(Ice, OnlyALevelThatHasItDependsOnItsTuning) {
    Tuning slicker = shipped_tuning();
    slicker.ice.slowing_mps2 = 0;
    const Level plain = level_from(Sketch{}.json());
    const Level icy = level_from(rink().json());
    EXPECT_EQ(fingerprint(plain, slicker), fingerprint(plain, shipped_tuning()));
    EXPECT_NE(fingerprint(icy, slicker), fingerprint(icy, shipped_tuning()));
    EXPECT_NE(fingerprint(icy, shipped_tuning()), fingerprint(plain, shipped_tuning()));
}

TEST(Props, ASolidShapeIsScaledAndFlippedWithItsPicture) {
    Trial run(with_prop(R"("scale": 2, "flip": true, "shape": [[0, 0], [1, 0], [1, 1], [0, 1]])"));
    EXPECT_NEAR(run.hold(120, right).feet().x, 8 - 0.45, 0.01);
    EXPECT_FALSE(run.level().painted_terrain().contains({9, 1}));
}

TEST(Props, AOneWayShapeIsJumpedThroughAndStoodOn) {
    Trial run(with_prop(R"("collision": "one_way", "shape": [[-8, 2], [2, 2]])"));
    EXPECT_NEAR(run.land().hold(60, jump).land().feet().y, 2, 0.01);
}

TEST(Props, OneWithNoCollisionIsWalkedThrough) {
    Trial run(with_prop(R"("collision": "none", "shape": [[0, 0], [1, 0], [1, 1]])"));
    EXPECT_GT(run.hold(120, right).feet().x, 12);
}

TEST(GoldenLeaves, AreKeptThroughADeathAndAreNoGems) {
    Trial run({.objects = {object("golden_leaf", {8, 0}, "leaf")}});
    run.hold(90, right).tap(reset).wait(5);
    EXPECT_EQ(run.count(Event::Type::found_secret), 1);
    EXPECT_FALSE(run.exists("leaf"));
    EXPECT_EQ(run.state().progress.gems, 0);
}

}  // namespace
}  // namespace fox::test
