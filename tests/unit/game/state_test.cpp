#include "game/level/hot_reload.hpp"
#include "game/replay/fingerprint.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

TestLevel busy() {
    TestLevel level{{ground({{0, 0}, {20, 0}, {30, 2}, {45, -1}, {80, 0}}, true), platform({{14, 2.5}, {19, 3}})},
                    {object("beetle", {25, 1}), object("gem", {16, 3.2})}};
    for (int i = 0; i < 9; ++i) level.objects.push_back(object("crate", {9 + i % 3 * 1.1, std::floor(i / 3.0) * 1.3}));
    return level;
}

TEST(GameState, TheSameInputsGiveTheSameState) {
    Random once(3);
    Random again(3);
    EXPECT_EQ(TestRun(busy()).mash_buttons(once, 5000).state(), TestRun(busy()).mash_buttons(again, 5000).state());
}

TEST(GameState, ACopyGoesOnTheSameWayEachTimeItIsRestored) {
    TestRun run(busy());
    Random random(5);
    const GameState saved = run.mash_buttons(random, 700).state();
    const auto continue_from_copy = [&] {
        Random same(6);
        run.simulation().restore(saved);
        return run.mash_buttons(same, 1500).state();
    };
    const GameState first = continue_from_copy();
    EXPECT_NE(first, saved);
    EXPECT_EQ(first, continue_from_copy());
}

TEST(Streaming, FarEntitiesLeaveTheWorldAndComeBackAsTheyWereLeft) {
    TestRun run({{ground({{0, 0}, {400, 0}})}, {object("crate", {203, 0}, "c")}, {200, 0}});
    const Entity left_behind = run.hold(300, right).wait(120).entity("c");
    ASSERT_GT(left_behind.motion.centre.x, 208);
    const int bodies = run.simulation().world().body_count();
    EXPECT_TRUE(run.hold(1000, left).state().loaded.empty());
    EXPECT_EQ(run.simulation().world().body_count(), bodies - 1);
    EXPECT_EQ(run.hold(950, right).state().loaded.size(), 1U);
    EXPECT_EQ(run.entity("c"), left_behind);
}

TEST(Streaming, WhatWasOnlyPassedByIsNotKept) {
    TestRun run({{ground({{0, 0}, {200, 0}})}, {object("gem", {10, 5})}});
    EXPECT_TRUE(run.hold(1500, right).state().unloaded.empty());
}

TEST(Streaming, APileIsNeverCutOffFromItsBase) {
    TestLevel level{{flat(), block(0, 43, 10, 44)}, {}, {5, 44}};
    for (int i = 0; i < 8; ++i) level.objects.push_back(object("crate", {20, i * 1.0}, i == 7 ? "top" : ""));
    EXPECT_NEAR(TestRun(level).wait(600).centre("top").y, 7.6, 0.1);
}

TEST(Editing, KeepsTheHerosPlaceAndFollowsHisProgress) {
    TestLevel level{.objects = {object("gem", {7, 0}), object("checkpoint", {9, 0}, "flag"), object("gem", {11, 0})}};
    TestRun run(level);
    run.hold(150, right).wait(5);
    level.objects = {object("crate", {40, 0}), object("gem", {11, 0}), object("checkpoint", {2, 0}, "flag")};
    const RunStart spawn = carry_over(run.simulation(), level_from(level.json()), shipped_tuning());
    EXPECT_EQ(spawn.hero_centre, run.hero().motion.centre);
    EXPECT_EQ(spawn.progress.checkpoint, 2);
    EXPECT_EQ(spawn.progress.gems, 1);
    EXPECT_TRUE(spawn.progress.collected.contains(1));
}

TEST(Editing, LiftsTheHeroOntoGroundThatRoseRoundHim) {
    TestRun run({});
    const Level raised = level_from(TestLevel{{ground({{0, 7}, {80, 7}})}, {}, {1, 7}}.json());
    const Vec2 centre = carry_over(run.land().simulation(), raised, shipped_tuning()).hero_centre.value();
    EXPECT_LT(distance(centre, {5, 7.45}), 0.02);
}

TEST(Fingerprints, ChangeWithTheRulesAndNotWithTheWords) {
    const auto of = [](const std::string& entry, const Tuning& tuning = shipped_tuning()) {
        return fingerprint(level_from(TestLevel{.objects = {entry}}.json()), tuning);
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
