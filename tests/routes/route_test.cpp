#include <gmock/gmock.h>

#include "formats/runs/route_file.hpp"
#include "game/replay/winning.hpp"
#include "prover/route/route_follower.hpp"
#include "prover/route/route_from_run.hpp"
#include "prover/route/route_resumer.hpp"
#include "routes/press_window.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

// A pit that begins at x = 20, and a goal at x = 45.
Level level_with_pit(double width_m, double near_edge_x = 20) {
    return level_from(TestLevel{
        {ground({{0, 0}, {near_edge_x, 0}}), ground({{near_edge_x + width_m, 0}, {50, 0}})},
        {object("goal",
                {45, 0})}}.json());
}

std::optional<Route> parsed_route(const std::string& text, const Level& level, Diagnostics& diagnostics) {
    const TempFolder folder;
    return load_route(folder.write("level.route", text), level, diagnostics);
}

Route route_of_legs(const std::string& legs, const Level& level) {
    Diagnostics diagnostics;
    const auto route = parsed_route(R"({"format": 1, "legs": [)" + legs + "]}", level, diagnostics);
    EXPECT_EQ(diagnostics.report(), "");
    return route.value();
}

RouteFollowingResult followed_within(int64_t max_ticks, const Level& level, const Route& route,
                                     const Tuning& tuning = shipped_tuning()) {
    SearchBudget budget;
    budget.must_stop = [&] { return budget.ticks > max_ticks; };
    return follow_route(level, tuning, route, budget);
}

const std::string over_the_pit = R"({"to": [10, 0], "by": ["right to 10"]},
    {"to": [30, 0], "by": ["right to 19.5", "right jump 0.5 s", "right to 30"]}, {"to": [45, 0], "by": ["right to 45"]})";

TEST(RouteFile, ReadsBackWhatItWrites) {
    const Level level =
        level_from(TestLevel{.objects = {object("beetle", {9, 0}), object("crate", {12, 0}, "step")}}.json());
    Route route{{.moves = {{right, 12.5}, {right + jump, std::nullopt, 0.25}, {{}, std::nullopt, 1}},
                 .to = {14, 0},
                 .speed_mps = -11,

                 .moved = {{1, {15, 0.5}}},
                 .hurts = 1}};
    route[0].turns_on.insert(0);
    const std::string text = route_text(route, level);
    EXPECT_THAT(text, testing::HasSubstr(R"("by": ["right to 12.5", "right jump 0.25 s", "wait 1 s"])"));
    Diagnostics diagnostics;
    EXPECT_EQ(parsed_route(text, level, diagnostics), route) << diagnostics.report();
}

TEST(RouteFile, NamesEachMistake) {
    const Level level = level_from(TestLevel{.objects = {object("beetle", {9, 0}, "guard")}}.json());
    for (const auto& [leg, cause] : std::vector<std::pair<std::string, std::string>>{
             {R"("by": ["rihgt to 3"])", R"(did you mean "right")"},
             {R"("by": ["jump to 3"])", R"(needs either "left" or "right")"},
             {R"("by": ["right 30"])", "write a move as"},
             {R"("by": ["wait 601 s"])", "600 s at most"},
             {R"("on": ["gaurd"])", R"(did you mean "guard")"},
             {R"("on": [[30, 2]])", "within 1 m of this place"}}) {
        Diagnostics diagnostics;
        EXPECT_FALSE(parsed_route(R"({"format": 1, "legs": [{"to": [1, 0], )" + leg + "}]}", level, diagnostics));
        EXPECT_THAT(diagnostics.report(), testing::HasSubstr(cause));
    }
}

TEST(RouteFollower, WinsAfterAChangeThatLosesTheOldRun) {
    const Level level = level_with_pit(5.5);
    const Route route = route_of_legs(over_the_pit, level);
    const InputRecording old_run = followed_within(100'000, level, route).recording;
    ASSERT_TRUE(wins_cleanly(old_run, level, shipped_tuning()));

    Tuning faster = shipped_tuning();
    faster.hero.run_speed_mps *= 1.25;
    EXPECT_FALSE(wins_cleanly(old_run, level, faster));
    EXPECT_TRUE(wins_cleanly(followed_within(100'000, level, route, faster).recording, level, faster));

    const Level moved = level_with_pit(5.5, 16);
    EXPECT_FALSE(wins_cleanly(old_run, moved, shipped_tuning()));
    EXPECT_TRUE(wins_cleanly(followed_within(300'000, moved, route).recording, moved, shipped_tuning()));
}

TEST(RouteFollower, NamesTheLegThatCannotBeDone) {
    const Level level = level_with_pit(20);
    EXPECT_EQ(followed_within(100'000, level, route_of_legs(over_the_pit, level)).failed_leg, 1U);
}

TEST(RouteFollower, MovesALastMomentJumpAwayFromTheEdge) {
    const Level level = level_with_pit(3);
    const Route late =
        route_of_legs(R"({"to": [45, 0], "by": ["right to 20.5", "right jump 0.5 s", "right to 45"]})", level);
    const Route followed =
        route_from_run(level, shipped_tuning(), followed_within(100'000, level, late).recording.spans);
    const std::vector<RouteMove>& moves = followed.at(0).moves;
    ASSERT_TRUE(moves.at(1).held.has(Button::jump));
    EXPECT_LT(moves[0].until_x.value(), 20);
}

TEST(MakeRoute, LeavesOutNeedlessPressesAndKeepsTheJump) {
    const Level level = level_with_pit(3);
    const InputSequence fidgety{{40, right},  {6, right + shoot}, {40, right}, {6, right + shoot},
                                {130, right}, {50, right + jump}, {400, right}};
    ASSERT_TRUE(wins_cleanly({.spans = fidgety}, level, shipped_tuning()));
    SearchBudget budget;
    std::vector<Input> presses;
    for (const RouteLeg& leg : make_route(level, shipped_tuning(), fidgety, budget)) {
        for (const RouteMove& move : leg.moves) presses.push_back(move.held);
    }
    std::erase(presses, right);
    EXPECT_EQ(presses, std::vector{right + jump});
}

TEST(RouteResumer, WinsWithTheMovesOfARunThatWasEarlierAndFaster) {
    const Level level = level_with_pit(5.5);
    const InputRecording known = followed_within(100'000, level, route_of_legs(over_the_pit, level)).recording;
    constexpr int ticks_before_the_stop = 100;
    ContinuousRun late(level, shipped_tuning());
    late.play_while_alive({{ticks_before_the_stop, right}, {200, {}}});
    ContinuousRun blind = late;
    blind.play_while_alive(inputs_after(known.spans, ticks_before_the_stop + 40));
    ASSERT_FALSE(blind.is_won());

    SearchBudget budget;
    const NavigationGrid grid(level);
    const ProverContext context{level, shipped_tuning(), grid, budget};
    const auto resumed = RouteResumer(context, known.spans).resume(late, ticks_before_the_stop + 40, {});
    ASSERT_TRUE(resumed);
    EXPECT_TRUE(wins_cleanly(resumed->recording(), level, shipped_tuning()));
}

TEST(PressWindow, ShrinksAsThePitWidens) {
    const auto window = [](double width_m) {
        const LevelBundle bundle{.tuning = shipped_tuning(), .level = level_with_pit(width_m)};
        const InputRecording run =
            followed_within(100'000, bundle.level, route_of_legs(over_the_pit, bundle.level)).recording;
        return window_ticks(bundle, run, {.lands = {{20 + width_m, -1}, {40, 1}}});
    };
    // At 8 m/s, a metre more of pit takes 15 ticks from the window.
    EXPECT_NEAR(window(5.5) - window(6.5), 15, 2);
}

}  // namespace
}  // namespace fox::test
