#include <fmt/format.h>
#include <gmock/gmock.h>

#include "formats/runs/state_line.hpp"
#include "game/kinds/bosses/boar.hpp"
#include "game/kinds/bosses/crab.hpp"
#include "game/kinds/bosses/owl.hpp"
#include "game/replay/fingerprint.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

// A walled room 24 m wide, with one phase called "boss".
TestLevel room_with(std::string_view kind, std::string_view fields, Vec2 start = {12, 0}) {
    return {{flat(), block(0, 0, 3, 12), block(27, 0, 30, 12)},
            {object(kind, {22, kind == "owl" ? 4.0 : 0.0}, "boss", fields)},
            start};
}

// A long road, with the boss at x = 20 and a path to x = 300.
TestLevel road_with(std::string_view kind, std::string_view fields, Vec2 start) {
    return {{ground({{0, 0}, {340, 0}})},
            {object(kind, {20, 0}, "boss", fmt::format(R"("path": [[300, 0]], {})", fields))},
            start};
}

std::string_view doing(const TestRun& run, std::string_view id = "boss") {
    return BossBase::activity(run.entity(id).state.as<BossState>());
}

void wait_for(TestRun& run, std::string_view activity, std::string_view id = "boss") {
    run.hold_until(nothing, [&] { return doing(run, id) == activity; });
}

int blows_left(const TestRun& run) {
    return boss_health(run.level(), run.state()).value_or(BossHealth{}).left;
}

void fling_hero(TestRun& run, Vec2 from_boss, Vec2 velocity, std::string_view id = "boss") {
    GameState state = run.state();
    state.hero.motion.centre = run.centre(id) + from_boss;
    launch(state.hero.motion, state.hero.ground, velocity);
    run.simulation().restore(state);
    run.wait(20);
}

void dive_on(TestRun& run, std::string_view id = "boss") {
    fling_hero(run, {0, 2}, {0, -20}, id);
}

TEST(BossPhases, HealthCountsTheBlowsOfEveryPhaseAndADeathGivesBackOnlyThisPhases) {
    TestLevel level = room_with("boar", R"("blows": 2, "weakness": "dive", "targets": "second")");
    level.objects.push_back(object("boar", {22, 0}, "second", R"("phase": 2, "blows": 3, "weakness": "dive")"));
    TestRun run(level);
    for (const char* phase : {"boss", "boss", "second"}) {
        wait_for(run, "idle", phase);
        dive_on(run, phase);
    }
    EXPECT_THAT(state_line(run.simulation()), testing::HasSubstr(R"("boss": {"health": 2, "full": 5})"));
    EXPECT_EQ(blows_left(run.tap(reset).wait(30)), 3);
}

TEST(BossPhases, TheStateLineHasNoBossUntilTheFightIsOn) {
    TestRun run(room_with("boar", "", {4, 0}));
    EXPECT_THAT(state_line(run.wait(60).simulation()), testing::Not(testing::HasSubstr(R"("health": 1, "full")")));
}

TEST(BossPhases, AnyWeaknessOfAListCountsAndNoOtherDoes) {
    const auto blows_after = [](std::string_view weaknesses, Vec2 from, Vec2 velocity) {
        TestRun run(room_with("owl", fmt::format(R"("blows": 2, "weakness": {})", weaknesses)));
        wait_for(run, "idle");
        fling_hero(run, from, velocity);
        return blows_left(run);
    };
    EXPECT_EQ(blows_after(R"(["dive", "below"])", {0, 2}, {0, -20}), 1);
    EXPECT_EQ(blows_after(R"(["dive", "below"])", {0, -2}, {0, 14}), 1);
    EXPECT_EQ(blows_after(R"(["dive", "swing"])", {0, -2}, {0, 14}), 2);
}

TEST(BossPhases, AGuardedBossTakesBlowsOnlyWhileItIsDazed) {
    TestRun run(room_with("owl", R"("blows": 2, "weakness": "dive", "guarded": true,
                                    "attacks": [{"type": "stones", "count": 1, "daze": 2}])"));
    wait_for(run, "idle");
    dive_on(run);
    EXPECT_EQ(blows_left(run), 2);
    wait_for(run, "dazed");
    dive_on(run);
    EXPECT_EQ(blows_left(run), 1);
}

TEST(BossPhases, ABlastAndLavaAreBlows) {
    TestLevel mined = room_with("boar", R"("blows": 2, "weakness": "blast")");
    mined.objects.push_back(object("keg", {19, 0}));
    TestRun blasted(mined);
    wait_for(blasted, "idle");
    EXPECT_EQ(blows_left(blasted.tap(shoot).wait(120)), 1);

    TestLevel pit{{ground({{0, 0}, {14, 0}, {14, -4}, {19, -4}, {19, 0}, {30, 0}})},
                  {object("crab", {22, 0}, "boss",
                          R"("blows": 2, "weakness": "lava", "moves": "returns", "attacks": [{"type": "charge"}])"),
                   object("lava", {16.5, -4}, "", R"("width": 6, "depth": 3)")},
                  {10, 0}};
    TestRun burnt(pit);
    wait_for(burnt, "hurt");
    wait_for(burnt, "idle");
    EXPECT_EQ(blows_left(burnt), 1);
    EXPECT_NEAR(burnt.centre("boss").x, 22, 0.1);
}

TEST(BossPhases, TheAttackDependsOnWhereTheHeroIs) {
    const auto first_warning = [](Vec2 start) {
        TestLevel level = room_with("boar", R"("attacks": [{"type": "slam", "when": "above"},
            {"type": "volley", "when": "far"}, {"type": "charge"}])",
                                    start);
        level.terrain.push_back(platform({{15, 4}, {18, 4}}));
        TestRun run(level);
        run.hold_until(nothing, [&] { return doing(run).starts_with("warn"); });
        return doing(run);
    };
    EXPECT_EQ(first_warning({16, 0}), "warn_1");
    EXPECT_EQ(first_warning({16, 4}), "warn_2");
    EXPECT_EQ(first_warning({11, 0}), "warn_3");
}

TEST(BossPhases, EveryAttackGivesItsOwnWarningForTheTimeThatTheLevelSets) {
    std::set<EventType> warnings;
    const auto try_all = [&]<class K>() {
        for (const BossAttackType* type : K::attack_types) {
            TestRun run(
                room_with(K::name, fmt::format(R"("attacks": [{{"type": "{}", "warning": 1.5}}])", type->name)));
            run.hold_until(nothing, [&] { return run.count(type->warned_event) == 1; });
            EXPECT_EQ(run.wait(179).count(events::attacked), 0) << type->name;
            EXPECT_EQ(run.wait(1).count(events::attacked), 1) << type->name;
            warnings.insert(type->warned_event);
        }
    };
    try_all.operator()<Boar>();
    try_all.operator()<Crab>();
    try_all.operator()<Owl>();
    EXPECT_EQ(warnings.size(), 10U);
}

TEST(BossPhases, AnAttackHasTheCountAndTheSpeedThatTheLevelSets) {
    TestRun run(room_with("owl", R"("attacks": [{"type": "fan", "count": 3, "speed": 4}])"));
    wait_for(run, "attack_2");
    ASSERT_EQ(run.wait(2).state().shots.size(), 3U);
    EXPECT_NEAR(length(run.state().shots[0].velocity), 4, 0.01);
}

TEST(BossPhases, ABlowBreaksAFloorThatADeathMendsUntilThePhaseIsBeaten) {
    TestLevel level = room_with("boar", R"("blows": 2, "weakness": "dive", "targets": "first")");
    level.objects.push_back(object("boss_trigger", {22, 8}, "first", R"("targets": "shelf")"));
    level.objects.push_back(object("collapsing_block", {8, 9}, "shelf", R"("delay": 0.1)"));
    TestRun run(level);
    wait_for(run, "idle");
    dive_on(run);
    EXPECT_TRUE(run.entity("shelf").bodiless);
    EXPECT_FALSE(run.tap(reset).entity("shelf").bodiless);
    for (int blow = 0; blow < 2; ++blow) {
        wait_for(run, "idle");
        dive_on(run);
    }
    EXPECT_TRUE(run.tap(reset).entity("shelf").bodiless);
}

TEST(BossPhases, TriggersFollowTheFightAndAnAttack) {
    TestLevel level = room_with(
        "boar", R"("attacks": [{"type": "stones"}, {"type": "volley"}], "targets": ["fight", "volley"])", {4, 0});
    level.objects.push_back(object("boss_trigger", {22, 8}, "fight", R"("on": "fight")"));
    level.objects.push_back(object("boss_trigger", {20, 8}, "volley", R"("on": "attack", "number": 2)"));
    TestRun run(level);
    const auto is_on = [&](std::string_view id) { return run.state().is_on(run.entity(id).id); };
    run.wait(30);
    EXPECT_FALSE(is_on("fight"));
    run.hold_until(right, [&] { return is_on("fight"); });
    wait_for(run, "attack_5");
    EXPECT_FALSE(is_on("volley"));
    wait_for(run, "attack_3");
    EXPECT_TRUE(is_on("volley"));
}

TEST(BossPhases, AFleeingBossWaitsForARunAndIsCaughtByARoll) {
    TestRun run(
        road_with("boar", R"("moves": "flees", "speed": 11, "blows": 2, "weakness": "roll", "pause": 10)", {8, 0}));
    run.hold(600, right);
    EXPECT_GT(run.centre("boss").x, run.feet().x + 9);
    EXPECT_LT(run.centre("boss").x, run.feet().x + 14);
    GameState state = run.state();
    state.hero.ground.speed_mps = 20;
    run.simulation().restore(state);
    run.hold_until(down + right, [&] { return blows_left(run) == 1; });
    EXPECT_GT(run.hero().motion.velocity.x, 10);
}

TEST(BossPhases, AGuardedBossKeepsItsLeadUntilItIsDazed) {
    TestRun run(road_with("boar", R"("moves": "flees", "speed": 5, "weakness": "roll", "guarded": true, "pause": 4,
                                     "attacks": [{"type": "volley", "count": 1, "daze": 5}])",
                          {8, 0}));
    run.hold_until(right, [&] { return doing(run) == "warn_3"; });
    EXPECT_GT(run.centre("boss").x - run.feet().x, 8.5);
    run.hold_until(right, [&] { return run.centre("boss").x - run.feet().x < 3; });
    EXPECT_EQ(doing(run), "dazed");
}

TEST(BossPhases, AChasingBossCatchesAHeroWhoStopsButNotOneWhoRuns) {
    TestRun run(road_with("crab", R"("moves": "chases", "speed": 7, "attacks": [{"type": "charge"}])", {30, 0}));
    EXPECT_EQ(run.hold(1200, right).hero().health, 3);
    EXPECT_NEAR(run.feet().x - run.centre("boss").x, 5.5, 0.5);
    EXPECT_EQ(run.wait(120).hero().health, 2);
}

TEST(BossPhases, TheNextPhaseLeapsToItsRoomAndWaitsThere) {
    TestLevel level{{ground({{0, 0}, {100, 0}})},
                    {object("boar", {22, 0}, "boss", R"("weakness": "dive", "targets": "second")"),
                     object("boar", {52, 0}, "second", R"("phase": 2, "moves": "returns", "sight": 10)")},
                    {12, 0}};
    TestRun run(level);
    wait_for(run, "idle");
    dive_on(run);
    wait_for(run, "waiting", "second");
    EXPECT_NEAR(run.wait(240).centre("second").x, 52, 0.1);
    run.hold_until(right, [&] { return doing(run, "second") == "roar"; });
    EXPECT_NEAR(run.feet().x, 42, 0.2);
}

TEST(BossPhases, AnEntranceIsShorterAfterAPressOfJumpOrAFailure) {
    const TestLevel level = room_with("boar", R"("entrance": "from_above")");
    const auto ticks_to_roar = [](TestRun& run, int from_tick) {
        wait_for(run, "roar");
        return run.state().tick - from_tick;
    };
    TestRun watched(level);
    const int full_ticks = ticks_to_roar(watched, 0);
    TestRun skipped(level);
    EXPECT_LT(ticks_to_roar(skipped.wait(10).tap(jump), 0), full_ticks - 150);
    const int failed_at = watched.tap(reset).state().tick;
    EXPECT_LT(ticks_to_roar(watched, failed_at), full_ticks - 150);
}

TEST(BossPhases, ABeatenBoarLiesStillAndABeatenOwlEscapesUpward) {
    TestRun boar(room_with("boar", R"("weakness": "dive")"));
    wait_for(boar, "idle");
    dive_on(boar);
    EXPECT_EQ(doing(boar.wait(1200)), "beaten");
    EXPECT_EQ(boar.hero().health, 3);

    TestRun owl(room_with("owl", R"("weakness": "dive")"));
    wait_for(owl, "idle");
    dive_on(owl);
    wait_for(owl, "escape");
    EXPECT_GT(owl.wait(360).centre("boss").y, 15);
}

TEST(BossPhases, AnAttacksNumbersChangeTheFingerprint) {
    const auto fingerprint_with = [](std::string_view fields) {
        const TestRun run(room_with("boar", fields));
        return fingerprint(run.level(), run.level().tuning);
    };
    const std::set<std::string> all{fingerprint_with(""), fingerprint_with(R"("weakness": ["weight", "roll"])"),
                                    fingerprint_with(R"("attacks": [{"type": "slam"}])"),
                                    fingerprint_with(R"("attacks": [{"type": "slam", "count": 2}])")};
    EXPECT_EQ(all.size(), 4U);
}

TEST(BossPhases, BadDataIsExplained) {
    const auto report_of = [](std::string_view fields) { return diagnostics_for(room_with("boar", fields).json()); };
    using testing::HasSubstr;
    EXPECT_THAT(report_of(R"("attacks": [{"type": "swoop"}])"), HasSubstr(R"(unknown choice "swoop")"));
    EXPECT_THAT(report_of(R"("attacks": [{"count": 2}])"), HasSubstr(R"(needs the key "type")"));
    EXPECT_THAT(report_of(R"("attacks": [{"type": "slam", "warning": 0.5}])"), HasSubstr("0.75"));
    EXPECT_THAT(report_of(R"("weakness": [])"), HasSubstr("at least one choice"));
    EXPECT_THAT(report_of(R"("moves": "flees")"), HasSubstr("nowhere to run"));
    EXPECT_THAT(report_of(R"("moves": "flees", "path": [[29, 0]])"), HasSubstr("ends inside the terrain"));
    EXPECT_THAT(diagnostics_for(room_with("owl", R"("moves": "flees", "path": [[26.8, 4]])").json()),
                HasSubstr("ends inside the terrain"));
    EXPECT_THAT(report_of(R"("guarded": true, "attacks": [{"type": "slam"}])"), HasSubstr(R"(a "daze")"));
}

}  // namespace
}  // namespace fox::test
