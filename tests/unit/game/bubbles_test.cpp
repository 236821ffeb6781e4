#include <gtest/gtest.h>

#include "game/coop/separation.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

TestLevel long_road(std::vector<std::string> objects = {}, Vec2 start = {20, 0}) {
    return {{ground({{0, 0}, {400, 0}})}, std::move(objects), start};
}

// A plate at x = 20 holds open a door at 30, which has only the sky above its low roof.
TestLevel door_and_plate(std::vector<std::string> others = {}) {
    others.push_back(object("plate", {20, 0}, "", R"("targets": "door")"));
    others.push_back(object("door", {30, 0}, "door"));
    return {{ground({{0, 0}, {400, 0}}), block(29, 4, 31, 8)}, others, {20, 0}};
}

// She goes through while he holds the plate, and then he steps off it.
TestRun& shut_him_out(TestRun& run) {
    run.hold(60, both_idle).hold_until(both(nothing, right), [&] { return run.second_feet().x > 35; });
    return run.hold(40, both(left, nothing)).hold(180, both_idle);
}

TestRun& pop_second(TestRun& run) {
    return run.hold_until(both(nothing, look_up), [&] { return run.second().is_active(); });
}

TEST(Joining, SheStartsBesideHimOrOnHisSpotIfThatIsDeadly) {
    EXPECT_EQ(TestRun(long_road()).hold(9, both_idle).second_feet().x, 19);
    TestRun by_spikes(long_road({object("spikes", {18.4, 0})}));
    EXPECT_EQ(by_spikes.hold(200, both_idle).second_feet().x, 20);
    EXPECT_EQ(by_spikes.deaths(), 0);
}

TEST(Joining, InMidRunSheArrivesByBubbleAndCanLeaveAgain) {
    TestRun run(long_road());
    EXPECT_TRUE(run.hold(100, right).tap(both(right, nothing)).second().is_in_bubble());
    run.hold_until(both(right, nothing), [&] { return run.second().is_active(); });
    EXPECT_EQ(run.second_feet(), run.feet());
    EXPECT_EQ(run.tap(right).state().player_count(), 1);
    EXPECT_EQ(run.count(events::respawned), 0);
}

TEST(Joining, IfSheLeavesWhileHeIsInABubbleHeTakesHerPlace) {
    TestRun run(long_road());
    const double her_x = run.hold(800, both(nothing, right)).hold(60, both_idle).second_feet().x;
    ASSERT_TRUE(run.hero().is_in_bubble());
    EXPECT_EQ(run.wait(5).feet().x, her_x);
    EXPECT_TRUE(run.hero().is_active());
}

TEST(Joining, ALevelThatNeedsTwoAlwaysHasHer) {
    TestLevel level = long_road();
    level.more = R"("players": 2)";
    EXPECT_EQ(TestRun(level).wait(5).state().player_count(), 2);
}

TEST(Bubbles, TheOneBehindIsFetchedWhicheverWayTheLevelRuns) {
    for (const Input way : {left, right}) {
        for (const int leader : {0, 1}) {
            TestRun run(long_road({}, {200, 0}));
            run.hold(900, leader == 0 ? both(way, nothing) : both(nothing, way)).hold(120, both_idle);
            EXPECT_TRUE(run.state().hero_of(leader).is_active());
            EXPECT_TRUE(run.state().hero_of(1 - leader).is_in_bubble());
            EXPECT_LT(distance(run.feet(), run.second_feet()), 3);
        }
    }
}

TEST(Bubbles, OneWhoAsksForOneKeepsHerHeartsAndStaysInUntilShePresses) {
    TestRun run(long_road({object("beetle", {15, 0})}));
    run.hold_until(both(nothing, left), [&] { return run.second().health < 3; }).tap(both(nothing, reset));
    EXPECT_TRUE(run.hold(200, both(right, nothing)).hold(300, both(right, nothing)).second().is_in_bubble());
    EXPECT_EQ(pop_second(run).second().health, 2);
    EXPECT_EQ(run.hero().health, 3);
}

TEST(Bubbles, ADeathLeavesTheLevelAsItIsUntilBothAreDown) {
    TestRun run(long_road({object("spikes", {15, 0}), object("crate", {24, 0}, "crate")}));
    run.hold(240, both(right, left));
    pop_second(run).hold(60, both_idle);
    EXPECT_EQ(run.deaths(), 1);
    EXPECT_EQ(run.second().health, 3);
    EXPECT_GT(run.centre("crate").x, 25);
    run.tap(both(nothing, reset)).hold_until(both(left, nothing), [&] { return run.count(events::respawned) > 0; });
    EXPECT_EQ(run.deaths(), 2);
    EXPECT_EQ(run.centre("crate").x, 24);
    EXPECT_TRUE(run.hero().is_active() && run.second().is_active());
}

TEST(Bubbles, BothCanAskToGoBackToTheCheckpointThatEitherTouched) {
    TestRun run(long_road({object("checkpoint", {30, 0})}));
    run.hold(300, both(nothing, right)).tap(both(reset, reset));
    EXPECT_EQ(run.feet().x, 30);
    EXPECT_EQ(run.second_feet().x, 29);
}

TEST(Bubbles, AnAssistRescuesOnlyThePlayerWhoHasIt) {
    TestRun run(long_road({object("spikes", {15, 0})}));
    run.hold_until(both(nothing, left + Input::of(Assist::no_damage)), [&] { return run.second().is_in_bubble(); });
    EXPECT_EQ(run.deaths(), 0);
    run.hold_until(both(left, Input::of(Assist::no_damage)), [&] { return !run.hero().alive(); });
    EXPECT_EQ(run.deaths(), 1);
}

TEST(Bubbles, NoOneIsDrawnAfterAPartnerWhoFallsIntoAPit) {
    TestRun run({{ground({{0, 0}, {22, 0}}), ground({{60, -50}, {80, -50}})}, {}, {20, 0}});
    run.hold(50, both(right, nothing)).hold(400, both_idle);
    EXPECT_EQ(run.second_feet().x, 19);
    EXPECT_EQ(run.count(events::respawned), 0);
}

TEST(Bubbles, IfTheOneAheadDiesAtOnceTheOtherGoesBack) {
    TestRun run(long_road({object("spikes", {20 + widest_separation_m.x + 5, 0})}));
    run.hold_until(both(right, nothing), [&] { return !run.hero().alive(); }).hold(200, both_idle);
    EXPECT_EQ(run.count(events::bubble_formed), 2);
    EXPECT_EQ(run.count(events::respawned), 0);
    EXPECT_EQ(run.second_feet().x, 19);
}

TEST(Bubbles, OneDoesNotCarryHimThroughAShutDoorOrRoundIt) {
    TestRun run(door_and_plate());
    shut_him_out(run).tap(both(reset, nothing));
    double farthest_x = 0;
    run.after_each_tick = [&] { farthest_x = std::max(farthest_x, run.feet().x); };
    EXPECT_TRUE(run.hold(400, both(look_up, jump)).hero().is_active());
    EXPECT_TRUE(run.hold(1200, both(look_up, right)).hero().bubble.is_locked_out);
    EXPECT_LT(farthest_x, 30);
    EXPECT_LT(run.wait(5).feet().x, 30) << "Her leaving must not take him through either.";
}

// He takes a high road over the door, so it stays between them however far they both go on.
TEST(Bubbles, FarPastAShutDoorSheComesBackOnHerOwnRoad) {
    TestLevel level = door_and_plate({object("spikes", {90, 0})});
    level.terrain.push_back(platform({{16, 2.5}, {18, 2.5}}));
    level.terrain.push_back(platform({{16, 5}, {18, 5}}));
    level.terrain.push_back(platform({{16, 7.9}, {120, 7.9}}));
    TestRun run(level);
    shut_him_out(run);
    for (int hop = 0; hop < 3; ++hop) run.hold(80, both(jump, nothing)).hold(20, both_idle);
    run.hold(200, both(right, nothing)).hold_until(both(right, right), [&] { return run.deaths() == 1; });
    ASSERT_GT(run.feet().y, 7);
    EXPECT_NEAR(pop_second(run).second_feet().x, 87, 2);
    EXPECT_LT(run.second_feet().y, 1);
}

TEST(Bubbles, OneGoesOnWhenTheDoorOpensOrANewCheckpointIsReached) {
    for (const std::string& help :
         {object("plate", {80, 0}, "", R"("targets": "door")"), object("checkpoint", {80, 0})}) {
        TestRun run(door_and_plate({help}));
        shut_him_out(run).hold_until(both(nothing, right), [&] { return run.second_feet().x > 80; });
        EXPECT_GT(run.hold(500, both(look_up, nothing)).feet().x, 79) << help;
        EXPECT_TRUE(run.hero().is_active());
    }
}

TEST(Bubbles, OneThatFloatsBesideHimGoesThroughAnOpenDoorWithHim) {
    TestRun run(
        long_road({object("zone", {28, 0}, "", R"("width": 6, "targets": "door")"), object("door", {30, 0}, "door")}));
    run.hold(9, both_idle).tap(both(nothing, reset)).hold(600, both(right, nothing));
    EXPECT_GT(pop_second(run).second_feet().x, 50);
}

TEST(Bubbles, OneFollowsThroughAFarPortalAndPopsInALowTunnel) {
    TestRun run({{ground({{0, 0}, {400, 0}}), block(280, 1, 340, 9)},
                 {object("portal", {25, 0}, "", R"("to": "far")"), object("portal", {275, 0}, "far")},
                 {20, 0}});
    pop_second(run.hold(400, both(right, nothing)));
    EXPECT_GT(run.feet().x, 285);
    EXPECT_EQ(run.second_feet(), run.feet());
}

}  // namespace
}  // namespace fox::test
