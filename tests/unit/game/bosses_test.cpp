#include <fmt/format.h>

#include "game/kinds/bosses/boss.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

constexpr int phases = 3;

// A walled arena 24 m wide, with three phases that end the same way.
TestLevel arena(std::string_view kind, std::string_view weakness, Vec2 start = {12, 0}) {
    TestLevel level{{flat(), block(0, 0, 3, 12), block(27, 0, 30, 12)}, {}, start};
    for (int phase = 1; phase <= phases; ++phase) {
        const std::string next = phase < phases ? fmt::format(R"("p{}")", phase + 1) : "[]";
        level.objects.push_back(
            object(kind, {22, kind == "owl" ? 4.0 : 0.0}, fmt::format("p{}", phase),
                   fmt::format(R"("phase": {}, "weakness": "{}", "targets": {})", phase, weakness, next)));
    }
    return level;
}

int phase_of(const TestRun& run) {
    const LevelObject* boss = fighting_boss(run.level(), run.state());
    return boss == nullptr ? 0 : static_cast<int>(boss->config_of<BossBase>().phase);
}

void change_state(TestRun& run, const std::function<void(GameState&)>& change) {
    GameState state = run.state();
    change(state);
    run.simulation().restore(state);
}

void skip_to(TestRun& run, int phase) {
    change_state(run, [&](GameState& state) {
        for (EntityId id = 0; id < phase - 1; ++id) state.progress.latched.insert(id);
    });
    run.tap(reset);
}

// Just after the boss's roar, puts the hero beside or above it and launches him at it.
void send_hero(TestRun& run, Vec2 from_boss, Vec2 velocity, bool rolling) {
    run.wait(150);
    change_state(run, [&](GameState& state) {
        state.hero.motion.centre = run.centre(fmt::format("p{}", phase_of(run))) + from_boss;
        launch(state.hero.motion, state.hero.ground, velocity);
        state.hero.mode = rolling ? HeroMode::rolling : HeroMode::on_foot;
    });
    run.hold(20, rolling ? down : nothing);
}

TEST(Bosses, StandingAndShootingLosesEveryPhase) {
    for (const char* kind : {"boar", "crab", "owl"}) {
        for (int phase = 1; phase <= phases; ++phase) {
            TestRun run(arena(kind, "bank"));
            skip_to(run, phase);
            run.hold_until(shoot, [&] { return run.deaths() > 0; });
            EXPECT_EQ(phase_of(run), phase) << kind;
        }
    }
}

TEST(Bosses, EachPhaseAddsAnAttack) {
    for (int phase = 1; phase <= phases; ++phase) {
        TestRun run(arena("crab", "bank"));
        skip_to(run, phase);
        std::set<std::string_view> attacks;
        for (int tick = 0; tick < 2400 && run.deaths() == 0; ++tick) {
            const std::string_view activity =
                BossBase::activity(run.wait(1).entity(fmt::format("p{}", phase)).state.as<BossBase::State>());
            if (activity.starts_with("attack")) attacks.insert(activity);
        }
        EXPECT_EQ(std::ssize(attacks), phase);
    }
}

TEST(Bosses, OnlyAFastEnoughDiveOrRollEndsAPhase) {
    const auto phase_after = [](std::string_view weakness, Vec2 from, Vec2 velocity) {
        TestRun run(arena("boar", weakness));
        send_hero(run, from, velocity, velocity.x != 0);
        return phase_of(run);
    };
    EXPECT_EQ(phase_after("dive", {0, 2}, {0, -20}), 2);
    EXPECT_EQ(phase_after("dive", {0, 2}, {0, -12}), 1);
    EXPECT_EQ(phase_after("roll", {0, 2}, {0, -20}), 1);
    EXPECT_EQ(phase_after("roll", {-2, -0.5}, {12, 0}), 2);
    EXPECT_EQ(phase_after("roll", {-2, -0.5}, {8, 0}), 1);
}

TEST(Bosses, ADroppedWeightEndsOnePhaseAndADeathRestartsTheNext) {
    TestLevel level = arena("boar", "weight", {14, 6});
    level.terrain.push_back(platform({{13, 6}, {15, 6}}));
    level.objects.push_back(object("weight", {22, 6}));
    TestRun run(level);
    EXPECT_EQ(phase_of(run.wait(150).tap(shoot).wait(150)), 2);
    EXPECT_FALSE(run.exists("p1"));
    EXPECT_EQ(phase_of(run.tap(reset).wait(30)), 2);
}

TEST(Bosses, TheWinchDoesNotCarryOffTheNextPhase) {
    TestLevel level = arena("boar", "weight", {14, 6});
    level.terrain.push_back(platform({{13, 6}, {15, 6}}));
    level.objects.push_back(object("weight", {22, 6}));
    TestRun run(level);
    run.wait(150).tap(shoot).wait(150);
    EXPECT_LT(run.wait(200).centre("p2").y, 1.5);
}

TEST(Bosses, APerchIsSafeOnlyUntilTheThirdAttack) {
    TestLevel level = arena("boar", "dive", {14, 4});
    level.terrain.push_back(platform({{13, 4}, {15, 4}}));
    TestRun run(level);
    run.hold_until(nothing, [&] { return run.hero().health < 3; });
    EXPECT_EQ(run.count(events::attacked), 3);
}

TEST(Bosses, ABankedAcornInTheBackEndsAPhase) {
    TestLevel level = arena("crab", "bank", {18.5, 0});
    level.terrain.push_back(block(24.5, 0, 28, 12));
    TestRun run(level);
    EXPECT_EQ(phase_of(run.wait(100).tap(look_up + lob).wait(200)), 2);
}

TEST(Bosses, ACrusherEndsAPhase) {
    TestLevel level = arena("crab", "crusher", {16, 0});
    level.objects.push_back(object("crusher", {21, 6}, "", R"("size": 4)"));
    TestRun run(level);
    run.wait(150).hold_until(right, [&] { return run.feet().x > 18.6; }).hold(80, left);
    EXPECT_EQ(phase_of(run), 2);
}

TEST(Bosses, TheThirdHitBeatsIt) {
    TestRun run(arena("boar", "dive"));
    for (int phase = 1; phase <= phases; ++phase) {
        send_hero(run, {0, 2}, {0, -20}, false);
        run.wait(130);
    }
    EXPECT_EQ(run.count(events::boss_beaten), 1);
    EXPECT_EQ(phase_of(run.tap(reset).wait(30)), 0);
}

}  // namespace
}  // namespace fox::test
