#include <gtest/gtest.h>

#include "game/kinds/bosses/boss.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

// He stands at x = 20, and she at 19.
class Teamwork : public testing::Test {
protected:
    TestRun& start(std::vector<std::string> objects = {}, std::vector<std::string> terrain = {flat()}) {
        run_.emplace(TestLevel{std::move(terrain), std::move(objects), {20, 0}});
        run_->after_each_tick = [this] { her_path = her_path.with(run_->second_feet()); };
        her_path = {};
        return run_->hold(20, both_idle);
    }
    TestRun& run() { return run_.value(); }
    TestRun& bring_her_to_him() {
        return run()
            .hold_until(both(nothing, right), [&] { return run().second_feet().x > run().feet().x - 0.1; })
            .hold(5, both_idle);
    }
    TestRun& stand_her_on_him() { return bring_her_to_him().hold(30, both(nothing, jump)).hold(120, both_idle); }
    TestRun& lift_her() { return run().hold(40, both(grab, nothing)); }

    Bounds her_path;

private:
    std::optional<TestRun> run_;
};

TEST_F(Teamwork, TheyPassThroughEachOtherAndTheirShotsDoToo) {
    start().hold(30, both(shoot + lob, shoot + lob)).hold(60, both(left + shoot, right + shoot));
    EXPECT_GT(run().second_feet().x - run().feet().x, 6);
    EXPECT_EQ(run().count(events::hurt), 0);
}

TEST_F(Teamwork, SheStandsOnHimRidesAlongAndDropsOff) {
    start();
    EXPECT_NEAR(stand_her_on_him().second_feet().y, 1.1, 0.01);
    run().hold(120, both(right, nothing)).hold(100, both(right + jump, nothing)).hold(60, both_idle);
    EXPECT_LT(distance(run().second_feet(), run().feet() + up * 1.1), 0.2);
    EXPECT_GT(run().feet().x, 30);
    EXPECT_NEAR(run().tap(both(nothing, down + jump)).hold(60, both_idle).second_feet().y, 0, 0.01);
}

TEST_F(Teamwork, AJumpFromHisHeadNeverAddsHisSpeedToHers) {
    for (int delay = 1; delay < 70; delay += 4) {
        start();
        stand_her_on_him().hold(delay, both(jump, nothing)).hold(70, both(jump, jump));
        EXPECT_LT(her_path.max.y, 3 + 1.1 + 3 + 0.1) << delay;
    }
}

TEST_F(Teamwork, SheBouncesOffHimWithJumpHeld) {
    start();
    bring_her_to_him().hold(220, both(nothing, jump));
    EXPECT_NEAR(her_path.max.y, 5.1, 0.15);
    EXPECT_EQ(run().count(events::hurt), 0);
}

TEST_F(Teamwork, HeCarriesHerAndThrowsHerFarOrHigh) {
    start();
    lift_her().hold(60, both(grab + right, nothing)).hold(20, both(grab, nothing));
    EXPECT_LT(distance(run().second_feet(), run().feet() + up), 0.05);
    run().tap(both_idle).hold_until(both_idle, [&] { return run().second().ground.grounded; });
    EXPECT_NEAR(run().second_feet().x - run().feet().x, 13, 0.5);
    start();
    lift_her().hold(200, both(look_up, nothing));
    EXPECT_NEAR(her_path.max.y, 7, 0.2);
}

TEST_F(Teamwork, SheCanJumpOutOfHisArmsOrBeSetDown) {
    start();
    lift_her().hold(50, both(grab, jump));
    EXPECT_GT(run().second_feet().y, 3.5);
    EXPECT_FALSE(run().hero().is_holding());
    start();
    EXPECT_NEAR(lift_her().hold(90, both(down, nothing)).second_feet().y, 0, 0.01);
}

TEST_F(Teamwork, ALowRoofKnocksHerOffAndAPortalTakesBoth) {
    start({}, {flat(), block(25, 1.1, 40, 5)});
    lift_her().hold(200, both(grab + right, nothing));
    EXPECT_LT(run().second_feet().x, 26);
    EXPECT_EQ(run().second().mode, HeroMode::on_foot);
    start({object("portal", {25, 0}, "", R"("to": "far")"), object("portal", {65, 0}, "far")});
    lift_her().hold(160, both(grab + right, nothing));
    EXPECT_GT(run().second_feet().x, 66);
    EXPECT_EQ(run().second().mode, HeroMode::carried);
}

TEST_F(Teamwork, SheIsCarriedPastAOneWayPlatformAndIsNotLiftedAtARun) {
    start({}, {flat(), platform({{24, 1.15}, {30, 1.15}})});
    EXPECT_GT(lift_her().hold(240, both(grab + right, nothing)).second_feet().x, 32);
    start().hold(60, both(right, right)).hold(10, both(right + grab, right + grab));
    EXPECT_FALSE(run().hero().is_holding() || run().second().is_holding());
}

TEST_F(Teamwork, WhatHeThrowsDoesNotHurtHer) {
    for (int walk_ticks = 20; walk_ticks < 140; walk_ticks += 6) {
        start({object("crate", {21.1, 0}, "crate")}).hold(50, both(grab, nothing));
        run().hold(walk_ticks, both(grab, right)).hold(240, both(walk_ticks < 80 ? look_up : nothing, nothing));
        EXPECT_EQ(run().second().health, 3) << walk_ticks;
    }
}

TEST_F(Teamwork, OnlyTogetherDoTheyPushABigCrateAndNoFasterThanOnePushesASmallOne) {
    start({object("crate", {24, 0}, "crate", R"("size": 3)")}).hold(240, both(right, nothing));
    EXPECT_NEAR(run().centre("crate").x, 24, 0.01);
    EXPECT_GT(run().hold(360, both(right, right)).centre("crate").x, 30);
    EXPECT_NEAR(run().entity("crate").motion.velocity.x, shipped_tuning().crate.push_speed_mps, 0.2);
    start({object("crate", {24, 0}, "crate", R"("size": 3.5)")}).hold(360, both(right, right));
    EXPECT_NEAR(run().centre("crate").x, 24, 0.01);
}

TEST(LevelsForTwo, ARollDoesNotShiftACrateThatTakesTwo) {
    TestRun run({.objects = {object("crate", {12, 0}, "crate", R"("size": 3)")}, .more = R"("players": 2)"});
    EXPECT_NEAR(run.wind_up().hold(200, right + down).centre("crate").x, 12, 0.01);
    EXPECT_EQ(run.count(events::bowled), 1);
}

TEST_F(Teamwork, HisSlamOnASeesawLaunchesHer) {
    start({object("seesaw", {26, 0}, "", R"("width": 8)")});
    run().hold_until(both(right + jump, right + jump), [&] { return run().second_feet().x > 22.4; });
    run().hold(240, both_idle);
    GameState state = run().state();
    state.second_hero->motion = {{22.6, 2}};
    state.second_hero->ground = state.hero.ground = {};
    state.hero.motion = {{34, 1}};
    run().simulation().restore(state);
    run().hold(300, both_idle).hold_until(both(left + jump, nothing), [&] { return run().feet().x < 30.2; });
    run().hold(6, both(right + jump, nothing)).hold(200, both(down, nothing));
    EXPECT_GT(her_path.max.y, 5.5);
}

TEST_F(Teamwork, TheyShareARopeAndSwingAsOne) {
    start({object("rope", {19.5, 0.3}, "rope", R"("length": 9)")});
    run().hold(60, both(grab + look_up, grab + look_up)).hold(50, both(grab, grab + look_up));
    for (int swing = 0; swing < 600; ++swing) run().tap(both(grab, grab + (run().velocity().x >= 0 ? right : left)));
    ASSERT_EQ(run().hero().mode, HeroMode::hanging);
    ASSERT_EQ(run().second().mode, HeroMode::hanging);
    EXPECT_GT(run().visited().size().x, 6) << "Her pumping swings them both.";
    const Vec2 top{19.5, 9.3};
    EXPECT_LT(closest_point(Shape::line(top, run().hero().motion.centre), run().second().motion.centre).distance, 0.25);
}

TEST_F(Teamwork, MachinesAnswerEitherFox) {
    start({object("spring", {24, 0})}).hold(110, both(right, right));
    EXPECT_GT(std::min(run().feet().y, run().second_feet().y), 2);
    start({object("barrel", {24, 0})}).hold(120, both(right, right)).hold(20, both(nothing, jump));
    EXPECT_EQ(run().hero().mode, HeroMode::in_barrel);
    EXPECT_GT(run().second_feet().y, 2);
    start({object("goal", {14, 0})}).hold(120, both(nothing, left));
    EXPECT_TRUE(run().state().is_won());
    start({object("crusher", {12, 6})}).hold_until(both(nothing, left), [&] { return run().second_feet().x < 12; });
    EXPECT_EQ(run().hold(120, both_idle).deaths(), 1);
}

TEST_F(Teamwork, EnemiesGoForTheNearerFoxAndABossForEachInTurn) {
    start({object("spitter", {10, 0})}).hold(60, both(right, left));
    run().hold_until(both_idle, [&] { return run().count(events::hurt) > 0; });
    EXPECT_EQ(run().second().health, 2);

    const Input safe = Input::of(Assist::no_damage);
    start({object("owl", {28, 5}, "boss")}, {flat(), block(10, 0, 13, 14), block(37, 0, 40, 14)});
    std::set<int> attacked;
    run().after_each_tick = [&] {
        if (run().simulation().reported(events::attacked)) attacked.insert(run().entity("boss").watched_player);
    };
    run().hold(60, both(safe + right, safe + left)).hold(1500, both(safe, safe));
    EXPECT_EQ(attacked, (std::set{0, 1}));
}

}  // namespace
}  // namespace fox::test
