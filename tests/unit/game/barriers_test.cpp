#include "game/kinds/logic/checkpoint.hpp"
#include "game/kinds/logic/sign.hpp"
#include "game/kinds/logic/switch.hpp"
#include "game/kinds/machines/spring.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

TEST(Barriers, NothingIsTouchedFromTheFloorAboveIt) {
    const std::vector<std::string> objects{object("goal", {12, 0}), object("checkpoint", {14, 0}),
                                           object("sign", {16, 0})};
    TestLevel over_a_slab{.objects = objects, .start = {5, 3.5}};
    over_a_slab.objects.push_back(object("lift", {15, 3.1}, "", R"("width": 30)"));
    for (const TestLevel& level : {TestLevel{{flat(), block(0, 3, 30, 3.5)}, objects, {5, 3.5}}, over_a_slab}) {
        TestRun run(level);
        EXPECT_GT(run.hold(220, right).feet().x, 17);
        for (const EventType type : {events::won, Checkpoint::reached_event, Sign::read_event})
            EXPECT_EQ(run.count(type), 0);
    }
}

TEST(Barriers, NothingIsTouchedThroughAThinWall) {
    for (const char* kind : {"goal", "gem", "golden_leaf", "spring"}) {
        TestRun run({{flat(), block(10, 0, 10.05, 9)}, {object(kind, {10.3, 0})}});
        EXPECT_EQ(run.hold(200, right).state().progress, AttemptProgress{}) << kind;
        EXPECT_EQ(run.count(events::won) + run.count(Spring::sprang_event), 0) << kind;
    }
}

TEST(Barriers, NoEnemyOrSpikeHurtsThroughAThinWall) {
    for (const char* kind : {"beetle", "bristler", "shielder", "charger", "spikes"}) {
        TestRun run({{flat(), block(10, 0, 10.02, 9)}, {object(kind, {10.7, 0})}});
        EXPECT_EQ(run.hold(400, right).count(events::hurt) + run.deaths(), 0) << kind;
    }
}

TEST(Barriers, AGoalIsStillWonOverALowWallThroughAPlatformOrHalfBuried) {
    const std::vector<TestLevel> levels{{{flat(), block(0, 0, 11.7, 3)}, {object("goal", {12, 0})}, {5, 3}},
                                        {{flat(), platform({{0, 3}, {30, 3}})}, {object("goal", {12, 0})}, {5, 3}},
                                        {.objects = {object("goal", {12, -1.5})}}};
    for (const TestLevel& level : levels) EXPECT_TRUE(TestRun(level).hold(150, right).state().is_won()) << level.json();
}

TEST(Barriers, ASwitchIsNotShotThroughAThinFloor) {
    const std::vector<std::string> objects{object("switch", {5, 3.03}, "", R"("targets": [])")};
    EXPECT_EQ(
        TestRun({{flat(), block(0, 3, 9, 3.03)}, objects}).hold(60, look_up + shoot).count(Switch::turned_on_event), 0);
    EXPECT_EQ(TestRun({.objects = objects}).hold(60, look_up + shoot).count(Switch::turned_on_event), 1);
}

TEST(Barriers, AClosedDoorSheltersFromABlastAndAnOpenOneDoesNot) {
    for (const bool is_open : {false, true}) {
        TestRun run({.objects = {object("door", {10, 0}, "", is_open ? R"("inverted": true)" : ""),
                                 object("keg", {11, 0}), object("cannon", {14, 0}, "", R"("angle": 180, "rate": 0.5)"),
                                 object("frail_crate", {7.5, 0}, "crate")},
                     .start = {9, 0}});
        run.hold_until(nothing, [&] { return run.count(events::exploded) > 0; });
        EXPECT_EQ(run.hero().health, is_open ? 2 : 3);
        EXPECT_EQ(run.exists("crate"), !is_open);
    }
}

TEST(Barriers, ABlastTripsASwitchBehindADoorButNotBehindAWall) {
    const std::vector<std::string> objects{object("switch", {8.5, 0}, "", R"("targets": [])"), object("door", {10, 0}),
                                           object("keg", {11, 0}), object("cannon", {14, 0}, "", R"("angle": 180)")};
    EXPECT_EQ(TestRun({.objects = objects}).wait(360).count(Switch::turned_on_event), 1);
    EXPECT_EQ(TestRun({{flat(), block(9.2, 0, 9.5, 9)}, objects}).wait(360).count(Switch::turned_on_event), 0);
}

TEST(Barriers, AFallingBoulderBreaksNothingUnderAThinFloor) {
    TestRun run(
        {{flat(), block(15, 1.02, 25, 1.05)}, {object("frail_crate", {20, 0}, "crate"), object("boulder", {20, 8})}});
    EXPECT_TRUE(run.wait(240).exists("crate"));
}

}  // namespace
}  // namespace fox::test
