#include "game/hero/safe_spawn.hpp"
#include "game/level/hot_reload.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

TestRun& return_to(TestRun& run, std::string_view checkpoint) {
    GameState state = run.state();
    state.progress.checkpoint = run.id(checkpoint);
    run.simulation().restore(state);
    return run.tap(reset);
}

// Returns the state five seconds after the level has been edited during play.
GameState after_an_edit(TestRun& run, const TestLevel& level) {
    const Level edited = level_from(level.json());
    Simulation simulation(edited, shipped_tuning(), carry_over(run.simulation(), edited, shipped_tuning()));
    for (int tick = 0; tick < ticks_in(5); ++tick) simulation.tick({});
    return simulation.state();
}

TEST(SafeSpawn, TheHeroIsPutBesideWhatWouldKillHimAtOnce) {
    for (const std::string& danger :
         {object("crusher", {20, 2.5}), object("lift", {20, 2}, "", R"("path": [[20, -1]], "speed": 4)"),
          object("boulder", {20, 5}, "", R"("radius": 3)")}) {
        TestRun from_a_checkpoint({.objects = {object("checkpoint", {20, 0}, "flag"), danger}});
        EXPECT_EQ(return_to(from_a_checkpoint, "flag").wait(600).deaths(), 0) << danger;
        EXPECT_NEAR(from_a_checkpoint.feet().x, 20, 4.1) << danger;
        EXPECT_EQ(TestRun({.objects = {danger}, .start = {20, 0}}).wait(600).deaths(), 0) << danger;
    }
}

TEST(SafeSpawn, TheHeroIsNotDroppedIntoADeepPitWhileItsLiftIsAway) {
    TestRun run({{ground({{0, 0}, {17, 0}}), ground({{40, -60}, {80, -60}})},
                 {object("checkpoint", {20, 0}, "flag"), object("lift", {35, -0.4}, "", R"("path": [[20, -0.4]])")}});
    EXPECT_EQ(return_to(run, "flag").wait(600).deaths(), 0);
    EXPECT_NEAR(run.feet().x, 16.5, 0.6);
}

TEST(SafeSpawn, ADangerThatLeavesTimeToReactDoesNotMoveTheHero) {
    EXPECT_EQ(TestRun({.objects = {object("crusher", {5, 6}, "", R"("speed": 3)")}}).feet().x, 5);
}

TEST(SafeSpawn, TheHeroIsNotMovedThroughADoorOrAWall) {
    const std::string crusher = object("crusher", {4.5, 2.5});
    EXPECT_LT(TestRun({.objects = {crusher, object("door", {6, 0})}}).feet().x, 3.1);
    EXPECT_LT(TestRun({{flat(), block(5.5, 0, 5.55, 9)}, {crusher}}).feet().x, 3.1);
}

TEST(SafeSpawn, ACheckpointWithNoSafeGroundGivesWayToTheStart) {
    TestRun run({{flat(), block(18, 0, 18.9, 9), block(21.1, 0, 22, 9)},
                 {object("checkpoint", {20, 0}, "flag"), object("crusher", {20, 2.5})}});
    EXPECT_EQ(return_to(run, "flag").wait(300).deaths(), 0);
    EXPECT_NEAR(run.feet().x, 5, 0.01);
}

TEST(SafeSpawn, ARescueAvoidsWhatMadeItNecessary) {
    TestRun run({.objects = {object("crusher", {20, 6}, "", R"("size": 10, "speed": 5)")}});
    const Input no_damage = Input::of(Assist::no_damage);
    run.hold_until(right + no_damage, [&] { return run.feet().x > 19; }).hold(900, no_damage);
    EXPECT_EQ(run.count(events::respawned), 1);
    EXPECT_LT(run.feet().x, 15);
}

TEST(SafeSpawn, AnEditLeavesTheHeroUnhurtNearWhereHeWas) {
    TestRun run({});
    const double x = run.hold(300, right).wait(5).feet().x;
    const std::vector<TestLevel> edits{{.objects = {object("spikes", {x, 0})}},
                                       {.objects = {object("crusher", {x, 3})}},
                                       {.objects = {object("spikes", {x, 0}, "", R"("width": 6)")}},
                                       {{ground({{0, 0}, {x - 2, 0}}), ground({{x + 2, 0}, {80, 0}})}}};
    for (const TestLevel& edit : edits) {
        const GameState state = after_an_edit(run, edit);
        EXPECT_EQ(state.progress.deaths, 0) << edit.json();
        EXPECT_EQ(state.hero.health, 3) << edit.json();
        EXPECT_NEAR(state.hero.motion.centre.x, x, 4.1) << edit.json();
    }
}

TEST(SafeSpawn, AnEditWithNoSafeGroundNearTheHeroSendsHimBack) {
    TestRun run({});
    run.hold(300, right);
    const GameState state = after_an_edit(run, {{ground({{0, 0}, {8, 0}}), ground({{60, 0}, {80, 0}})}});
    EXPECT_EQ(state.progress.deaths, 0);
    EXPECT_NEAR(state.hero.motion.centre.x, 5, 0.01);
}

}  // namespace
}  // namespace fox::test
