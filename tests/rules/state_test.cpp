#include "game/carry_over.hpp"
#include "game/fingerprint.hpp"
#include "support/trial.hpp"

namespace fox::test {
namespace {

Sketch busy() {
    Sketch sketch{{ground({{0, 0}, {20, 0}, {30, 2}, {45, -1}, {80, 0}}, true), platform({{14, 2.5}, {19, 3}})},
                  {object("beetle", {25, 1}), object("gem", {16, 3.2})}};
    for (int i = 0; i < 9; ++i) sketch.objects.push_back(object("crate", {9 + i % 3 * 1.1, std::floor(i / 3.0) * 1.3}));
    return sketch;
}

TEST(State, TheSameInputsGiveTheSameState) {
    Random once(3);
    Random again(3);
    EXPECT_EQ(Trial(busy()).mash_buttons(once, 5000).state(), Trial(busy()).mash_buttons(again, 5000).state());
}

TEST(State, ACopyGoesOnTheSameWayEachTimeItIsRestored) {
    Trial run(busy());
    Random random(5);
    const State saved = run.mash_buttons(random, 700).state();
    const auto go_on = [&] {
        Random same(6);
        run.simulation().restore(saved);
        return run.mash_buttons(same, 1500).state();
    };
    const State first = go_on();
    EXPECT_NE(first, saved);
    EXPECT_EQ(first, go_on());
}

TEST(Streaming, FarThingsLeaveTheWorldAndComeBackAsTheyWereLeft) {
    Trial run({{ground({{0, 0}, {400, 0}})}, {object("crate", {203, 0}, "c")}, {200, 0}});
    const Thing left_behind = run.hold(300, right).wait(120).thing("c");
    ASSERT_GT(left_behind.motion.centre.x, 208);
    const int bodies = run.simulation().world().body_count();
    EXPECT_TRUE(run.hold(1000, left).state().live.empty());
    EXPECT_EQ(run.simulation().world().body_count(), bodies - 1);
    EXPECT_EQ(run.hold(950, right).state().live.size(), 1U);
    EXPECT_EQ(run.thing("c"), left_behind);
}

TEST(Streaming, WhatWasOnlyPassedByIsNotKept) {
    Trial run({{ground({{0, 0}, {200, 0}})}, {object("gem", {10, 5})}});
    EXPECT_TRUE(run.hold(1500, right).state().parked.empty());
}

TEST(Streaming, APileIsNeverCutOffFromItsBase) {
    Sketch sketch{{flat(), block(0, 43, 10, 44)}, {}, {5, 44}};
    for (int i = 0; i < 8; ++i) sketch.objects.push_back(object("crate", {20, i * 1.0}, i == 7 ? "top" : ""));
    EXPECT_NEAR(Trial(sketch).wait(600).centre("top").y, 7.6, 0.1);
}

TEST(Editing, KeepsHisPlaceAndFollowsHisProgress) {
    Sketch sketch{.objects = {object("gem", {7, 0}), object("checkpoint", {9, 0}, "flag"), object("gem", {11, 0})}};
    Trial run(sketch);
    run.hold(150, right).wait(5);
    sketch.objects = {object("crate", {40, 0}), object("gem", {11, 0}), object("checkpoint", {2, 0}, "flag")};
    const Beginning beginning = carry_over(run.simulation(), level_from(sketch.json()), shipped_tuning());
    EXPECT_EQ(beginning.hero_centre, run.hero().motion.centre);
    EXPECT_EQ(beginning.progress.checkpoint, 2);
    EXPECT_EQ(beginning.progress.gems, 1);
    EXPECT_TRUE(beginning.progress.collected.contains(1));
}

TEST(Editing, LiftsHimOntoGroundThatRoseRoundHim) {
    Trial run({});
    const Level raised = level_from(Sketch{{ground({{0, 7}, {80, 7}})}, {}, {1, 7}}.json());
    const Vec2 centre = carry_over(run.land().simulation(), raised, shipped_tuning()).hero_centre.value();
    EXPECT_LT(distance(centre, {5, 7.45}), 0.02);
}

TEST(Fingerprints, ChangeWithTheRulesAndNotWithTheWords) {
    const auto of = [](const std::string& thing, const Tuning& tuning = shipped_tuning()) {
        return fingerprint(level_from(Sketch{.objects = {thing}}.json()), tuning);
    };
    EXPECT_EQ(of(object("sign", {9, 0}, "", R"("text": "a")")), of(object("sign", {9, 0}, "named", R"("text": "b")")));
    EXPECT_NE(of(object("crate", {9, 0})), of(object("crate", {9.01, 0})));
    EXPECT_NE(of(object("crate", {9, 0})), of(object("crate", {9, 0}, "", R"("size": 2)")));
    Tuning faster = shipped_tuning();
    faster.hero.run_speed_mps += 1;
    EXPECT_NE(of(object("gem", {9, 0})), of(object("gem", {9, 0}), faster));
}

}  // namespace
}  // namespace fox::test
