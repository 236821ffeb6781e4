#include <fmt/format.h>
#include <gmock/gmock.h>

#include "game/kinds/logic/character.hpp"
#include "game/kinds/logic/door.hpp"
#include "game/kinds/logic/hint.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

std::string targets(std::string_view id, std::string_view more = "") {
    return fmt::format(R"("targets": "{}"{}{})", id, more.empty() ? "" : ", ", more);
}

std::string far_door(std::string_view fields = "") {
    return object("door", {30, 0}, "door", fields);
}

bool is_on(const TestRun& run, std::string_view id) {
    return run.state().is_on(run.id(id));
}

int locks_left(const TestRun& run) {
    return run.entity("door").state.as<Door::State>().locks_left;
}

// Returns the ticks, counted from now, at which the source comes on or goes off.
std::vector<int> changes_of(TestRun& run, std::string_view id, int ticks, Input held = nothing) {
    std::vector<int> changes;
    for (int tick = 1; tick <= ticks; ++tick) {
        const bool was_on = is_on(run, id);
        if (is_on(run.tap(held), id) != was_on) changes.push_back(tick);
    }
    return changes;
}

TEST(Needs, ADoorCountsItsLocksDownAndEachSourceOnce) {
    TestRun run({.objects = {object("gem", {8, 0}, "", R"("targets": ["door", "door"])"),
                             object("key", {12, 0}, "", targets("door")),
                             object("beetle", {24, 0}, "", targets("door")), far_door(R"("needs": "all")")}});
    EXPECT_EQ(locks_left(run.land()), 3);
    EXPECT_EQ(locks_left(run.hold(60, right)), 2);
    EXPECT_EQ(locks_left(run.hold(60, right)), 1);
    EXPECT_NEAR(run.centre("door").y, 2, 0.01);
    EXPECT_GT(run.tap(shoot).wait(200).centre("door").y, 5.9);
    EXPECT_EQ(locks_left(run.tap(reset).wait(2)), 0);
    EXPECT_EQ(run.count(Door::unlocked_event), 2);
}

TEST(Needs, BadValuesAreNamed) {
    for (const char* value : {"0", "1.5", "\"most\"", "true"})
        EXPECT_THAT(diagnostics_for(TestLevel{.objects = {far_door(fmt::format(R"("needs": {})", value))}}.json()),
                    testing::HasSubstr("error"))
            << value;
}

TEST(Timers, WaitAndThenAreOnForTheirTime) {
    TestRun run(
        {.objects = {object("timer", {9, 3}, "t", targets("door", R"("delay": 1, "seconds": 2)")), far_door()}});
    EXPECT_THAT(changes_of(run, "t", 900), testing::ElementsAre(121, 361));
    EXPECT_EQ(run.count(events::timer_ran_out), 1);
}

TEST(Timers, StartAfreshEachTimeAndNotWhileHeld) {
    TestRun run({.objects = {object("zone", {5, 0}, "", targets("t")), object("timer", {9, 3}, "t", targets("door")),
                             far_door()}});
    EXPECT_THAT(changes_of(run, "t", 900), testing::SizeIs(2));
    run.hold(40, right).hold(40, left).wait(200).hold(40, right).hold(40, left);
    EXPECT_TRUE(is_on(run.wait(300), "t"));
    EXPECT_FALSE(is_on(run.wait(60), "t"));
}

TEST(Timers, RepeatAtAnyDistance) {
    TestRun run({{ground({{0, 0}, {900, 0}})},
                 {object("timer", {800, 3}, "t", targets("door", R"("delay": 1, "seconds": 0.5, "repeat": true)")),
                  far_door()}});
    EXPECT_THAT(changes_of(run, "t", 400), testing::ElementsAre(121, 181, 301, 361));
}

TEST(Toggles, FlipWithEachHitOnASwitchThatIsNotOnceAndADeathResetsThem) {
    TestRun run({.objects = {object("switch", {12, 0}, "", targets("t", R"("once": false)")),
                             object("toggle", {9, 3}, "t", targets("door")), far_door()}});
    run.land();
    for (const bool expected : {true, false, true}) EXPECT_EQ(is_on(run.tap(shoot).wait(90), "t"), expected);
    EXPECT_FALSE(is_on(run.tap(reset).wait(10), "t"));
}

TEST(Logic, ARingRunsOnAndTheOrderOfTheListDoesNotMatter) {
    std::vector<std::string> ring{object("timer", {9, 3}, "start", targets("a", R"("seconds": 0.05)")),
                                  object("timer", {11, 3}, "a", targets("b", R"("delay": 0.1, "seconds": 0.05)")),
                                  object("timer", {13, 3}, "b", R"("targets": ["a", "t"], "seconds": 0.05)"),
                                  object("toggle", {15, 3}, "t", R"("targets": ["t", "door"])"), far_door()};
    TestRun forward({.objects = ring});
    std::ranges::reverse(ring);
    TestRun backward({.objects = ring});
    const std::vector<int> changes = changes_of(forward, "b", 600);
    EXPECT_GT(changes.size(), 60U);
    EXPECT_EQ(changes_of(backward, "b", 600), changes);
    EXPECT_EQ(changes_of(backward, "t", 100), changes_of(forward, "t", 100));
}

TEST(Logic, GoesOnFromARestoredState) {
    TestRun run({.objects = {object("timer", {9, 3}, "t", targets("door")), far_door()}});
    const GameState earlier = run.wait(100).state();
    run.wait(600).simulation().restore(earlier);
    EXPECT_THAT(changes_of(run, "t", 600), testing::ElementsAre(261));
}

TEST(Zones, OneIsOnWhileHeIsInsideAndAOnceZoneStaysOn) {
    TestRun run({.objects = {object("zone", {10, 0}, "plain", targets("door")),
                             object("zone", {10, 1}, "tall", targets("door")),
                             object("zone", {14, 0}, "once", targets("door", R"("once": true)")), far_door()}});
    EXPECT_THAT(changes_of(run.land(), "plain", 200, right), testing::SizeIs(2));
    EXPECT_TRUE(is_on(run.tap(reset).wait(10), "once"));
    EXPECT_FALSE(is_on(run, "tall"));
}

TEST(Zones, AZoneAndAPlateGoOffWhenAPortalTakesHimFarAway) {
    TestRun run({{ground({{0, 0}, {400, 0}})},
                 {object("zone", {10, 0}, "zone", targets("door")), object("plate", {9.4, 0}, "plate", targets("door")),
                  far_door(), object("portal", {10, 0}, "", R"("to": "exit")"), object("portal", {300, 0}, "exit")}});
    run.hold_until(right, [&] { return is_on(run, "zone") && is_on(run, "plate"); }).hold(60, right);
    EXPECT_GT(run.feet().x, 300);
    EXPECT_FALSE(is_on(run, "zone") || is_on(run, "plate"));
}

TEST(Characters, ACagedOneIsRescuedByTouchOrByItsLockAndStaysFree) {
    TestRun touched(
        {.objects = {object("character", {10, 0}, "cub", targets("door", R"("caged": true)")), far_door()}});
    EXPECT_TRUE(is_on(touched.hold(90, right).tap(reset).wait(2), "cub"));
    EXPECT_FALSE(touched.entity("cub").state.as<Character::State>().is_caged);
    TestRun locked({.objects = {object("character", {10, 0}, "cub", R"("caged": true)"),
                                object("key", {20, 0}, "", targets("cub"))}});
    EXPECT_FALSE(is_on(locked.hold(150, right), "cub"));
    EXPECT_TRUE(is_on(locked.hold(150, right), "cub"));
}

TEST(Hints, OneAppearsAfterEnoughFailuresNearIt) {
    const auto is_shown = [](const TestRun& run, std::string_view id) {
        return run.entity(id).state.as<Hint::State>().is_shown;
    };
    TestRun run({{ground({{0, 0}, {12, 0}}), ground({{30, 0}, {60, 0}})},
                 {object("hint", {10, 0}, "near", R"("text": "Jump", "radius": 6)"),
                  object("hint", {38, 0}, "far", R"("text": "No", "radius": 6)")}});
    for (int deaths = 1; deaths <= 3; ++deaths) {
        EXPECT_FALSE(is_shown(run, "near"));
        run.hold_until(right, [&] { return run.count(events::respawned) == deaths; }).wait(2);
    }
    EXPECT_TRUE(is_shown(run, "near"));
    EXPECT_FALSE(is_shown(run, "far"));
}

TEST(Hints, ALongStayCountsAsAFailure) {
    TestRun run({.objects = {object("hint", {10, 0}, "", R"("text": "Push", "after": 2, "patience": 5)")}});
    EXPECT_EQ(run.wait(1190).count(Hint::appeared_event), 0);
    EXPECT_EQ(run.wait(20).count(Hint::appeared_event), 1);
}

}  // namespace
}  // namespace fox::test
