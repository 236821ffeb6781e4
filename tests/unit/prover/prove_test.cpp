#include "prover/prove.hpp"

#include <set>

#include "prover/path/run_trimmer.hpp"
#include "prover/search/switch_seeking_queues.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

// Proves the level and checks each proof by replaying it. It uses one thread and a budget of ticks, so that the outcome
// does not depend on the machine.
ProofResult prove_and_replay(const TestLevel& test_level, const ProofRequest& request = {},
                             int64_t max_ticks = 3'000'000) {
    const Level level = level_from(test_level.json());
    SearchBudget budget;
    budget.must_stop = [&] { return budget.ticks > max_ticks; };
    ProofResult result = prove(level, shipped_tuning(), request, budget);
    for (const WinningRun& proof : result.proofs) {
        Simulation replay(level, shipped_tuning());
        for (InputPlayback playback(proof.recording.spans); !playback.finished();) replay.tick(playback.next());
        EXPECT_EQ(replay.state().outcome, Outcome::won);
        EXPECT_EQ(replay.state().progress.deaths, 0);
        EXPECT_EQ(replay.state().progress.collected, proof.collected);
    }
    return result;
}

// Expects a win with the level's last object, and no win without it.
void expect_needs_last_object(TestLevel test_level) {
    EXPECT_EQ(prove_and_replay(test_level).proofs.size(), 1U) << test_level.json();
    test_level.objects.pop_back();
    EXPECT_TRUE(prove_and_replay(test_level, {}, 200'000).proofs.empty()) << test_level.json();
}

TEST(Prover, PushesACrate) {
    expect_needs_last_object(
        {{flat(), block(26, 0, 80, 4.2)}, {object("goal", {35, 4.2}), object("crate", {9, 0}, "", R"("size": 2)")}});
}

TEST(Prover, RidesALift) {
    expect_needs_last_object(
        {{ground({{0, 0}, {10, 0}}), ground({{40, 0}, {50, 0}})},
         {object("goal", {47, 0}), object("lift", {38, -0.4}, "", R"("speed": 3, "path": [[12, -0.4]])")}});
}

TEST(Prover, WalksAwayFromTheGoalToShootASwitch) {
    expect_needs_last_object({{flat()},
                              {object("goal", {70, 0}), object("door", {60, 0}, "gate", R"("height": 6)"),
                               object("switch", {3, 5}, "", R"("targets": "gate")")},
                              {50, 0}});
}

TEST(Prover, DropsThroughAPlatform) {
    EXPECT_EQ(prove_and_replay({{ground({{0, -9}, {30, -9}}), platform({{0, 0}, {30, 0}})}, {object("goal", {25, -9})}})
                  .proofs.size(),
              1U);
}

TEST(Prover, RollsOverAGapTooWideToJump) {
    const ProofResult result =
        prove_and_replay({{ground({{0, 0}, {8, 0}, {26, -9}, {34, -9}}, true), ground({{45, -9}, {70, -9}})},
                          {object("goal", {65, -9})}});
    const InputSequence& run = result.proofs.at(0).recording.spans;
    EXPECT_TRUE(std::any_of(run.begin(), run.end(),
                            [](InputRecording::InputSpan span) { return span.held.has(Button::down); }));
}

// Returns how often the event happens in the run that the prover finds.
int count_in_proof(const TestLevel& level, EventType event) {
    const ProofResult result = prove_and_replay(level);
    TestRun run(level);
    for (const auto& [ticks, held] : result.proofs.at(0).recording.spans) run.hold(ticks, held);
    return run.count(event);
}

TEST(Prover, DoesNotWindUpWhereARunWillDo) {
    const TestLevel level{{ground({{0, 0}, {20, 0}}), ground({{23, 0}, {40, 0}}), ground({{43, 0}, {80, 0}})},
                          {object("goal", {75, 0})}};
    EXPECT_EQ(count_in_proof(level, events::launched), 0);
}

TEST(Prover, WindsUpToGoRoundALoop) {
    const TestLevel level{{flat(), shape_at("loop", {16, 0}), block(12, 6.2, 20, 40)}, {object("goal", {30, 0})}};
    EXPECT_GT(count_in_proof(level, events::launched), 0);
}

TEST(Prover, DivesForTheSpeedToCrossAGap) {
    // Both the ledge and the slope under it are too short to give that speed to a roll.
    const TestLevel level{
        {ground({{3, 14}, {7, 14}, {7, 2}, {13, 0}, {17, 0}}), ground({{36, 0}, {60, 0}}), block(13, 4, 60, 40)},
        {object("goal", {55, 0})},
        {5, 14}};
    EXPECT_GT(count_in_proof(level, events::dive_sped), 0);
}

TEST(Prover, CarriesACrateOverAKerb) {
    const TestLevel level{{ground({{0, 0}, {12, 0}, {12, 1.4}, {26, 1.4}, {26, 5.2}, {40, 5.2}})},
                          {object("goal", {35, 5.2}), object("crate", {8, 0})}};
    EXPECT_GT(count_in_proof(level, events::grabbed), 0);
}

TEST(Prover, PullsACrateOutFromUnderARoof) {
    const TestLevel level{{flat(), block(20, 0, 80, 4.7), block(17.6, 2.2, 21, 4.7)},
                          {object("goal", {30, 4.7}), object("crate", {18.5, 0}, "", R"("size": 2)")}};
    EXPECT_GT(count_in_proof(level, events::grabbed), 0);
}

TEST(Prover, SwingsOnARopeAndClimbsOne) {
    expect_needs_last_object({{ground({{0, 0}, {10, 0}}), ground({{29, 0}, {40, 0}})},
                              {object("goal", {36, 0}), object("rope", {17, 0.5}, "", R"("length": 10)")}});
    expect_needs_last_object(
        {{flat(), block(14, 0, 80, 8)}, {object("goal", {20, 8}), object("rope", {12, 0.5}, "", R"("length": 10)")}});
}

TEST(Prover, BeatsATimer) {
    expect_needs_last_object({.objects = {object("goal", {60, 0}), object("door", {50, 0}, "gate", R"("height": 8)"),
                                          object("timer", {9, 3}, "clock", R"("seconds": 3.5, "targets": "gate")"),
                                          object("key", {90, 30}, "", R"("targets": "clock")"),
                                          object("zone", {9, 0}, "", R"("targets": "clock")")}});
}

TEST(Prover, GoesBackThroughAPortalForAKey) {
    expect_needs_last_object({{flat(), block(20, 0, 24, 30)},
                              {object("goal", {70, 0}), object("door", {60, 0}, "gate", R"("height": 8)"),
                               object("key", {3, 0}, "", R"("targets": "gate")"),
                               object("portal", {16, 0}, "back", R"("to": "home")"), object("portal", {34, 0}, "home"),
                               object("portal", {12, 0}, "yard"), object("portal", {28, 0}, "", R"("to": "yard")")},
                              {45, 0}});
}

TEST(Prover, UsesTheMachines) {
    const std::vector<std::string> cliff{flat(), block(20, 0, 80, 9)};
    const std::string goal = object("goal", {30, 9});
    expect_needs_last_object({cliff, {goal, object("wheel", {14, 1})}});
    expect_needs_last_object(
        {cliff, {goal, object("barrel", {12, 0}, "", R"("angle": 150, "sweep": -90, "speed": 30)")}});
    expect_needs_last_object(
        {cliff, {goal, object("water", {10, -2}, "", R"("width": 20, "depth": 1, "rise": 9, "rise_speed": 2)")}});
    expect_needs_last_object(
        {cliff, {goal, object("crate", {17, 0}, "c"), object("balloon", {17, 3}, "", R"("lifts": "c", "speed": 1)")}});
    expect_needs_last_object(
        {{flat(), block(20, 0, 80, 3.8)}, {object("goal", {30, 3.8}), object("spawner", {12, 2})}});
}

TEST(Prover, TidiesItsRun) {
    const ProofResult result =
        prove_and_replay({.objects = {object("goal", {70, 0}), object("spikes", {30, 0}, "", R"("width": 2)")}});
    const InputSequence& run = result.proofs.at(0).recording.spans;
    ASSERT_EQ(run.size(), 3U);
    EXPECT_EQ(run[1].held, right + jump);
    EXPECT_GE(run[1].ticks, min_hold_ticks);
    EXPECT_LT(ticks_of(run), 975);
}

TEST(Prover, FetchesEveryGemInSeveralRunsAndNamesWhatItCannot) {
    // Each branch is a drop with no way back.
    const TestLevel fork{{ground({{0, -9}, {15, -9}, {15, 0}, {25, 0}, {25, -9}, {40, -9}})},
                         {object("gem", {20, 30}), object("gem", {13, -9}), object("gem", {27, -9}),
                          object("goal", {3, -9}), object("goal", {37, -9})},
                         {20, 0}};
    const ProofResult result = prove_and_replay(fork, {.all_collectibles = true}, 1'500'000);
    EXPECT_EQ(result.proofs.size(), 2U);
    EXPECT_EQ(result.missed, std::vector<EntityId>{0});
}

TEST(Prover, FetchesWhatLiesInADeadEndByReturningToTheCheckpoint) {
    const TestLevel wells{
        {ground({{0, 0}, {20, 0}, {20, -6}, {23, -6}, {23, 0}, {50, 0}, {50, -6}, {53, -6}, {53, 0}, {80, 0}})},
        {object("gem", {21.5, -6}), object("gem", {51.5, -6}), object("checkpoint", {35, 0}), object("goal", {70, 0})}};
    const ProofResult result = prove_and_replay(wells, {.all_collectibles = true, .checkpoints = true});
    EXPECT_EQ(result.proofs.size(), 2U);
    EXPECT_TRUE(result.missed.empty());
    EXPECT_TRUE(result.stranding_checkpoints.empty());
}

TEST(Prover, GoesOnFromAGivenRunAndKeepsOneThatStillWins) {
    const TestLevel walk{.objects = {object("goal", {40, 0})}};
    const InputSequence begun{{30, left + jump}, {200, right + shoot}};
    const InputSequence finished = prove_and_replay(walk, {.from = begun}).proofs.at(0).recording.spans;
    EXPECT_EQ(finished.front(), begun.front());
    EXPECT_EQ(prove_and_replay(walk, {.from = finished}).proofs.at(0).recording.spans, finished);
}

TEST(Prover, HeadsForItsHintsFirst) {
    const ProofResult result =
        prove_and_replay({.objects = {object("goal", {40, 0})}, .start = {30, 0}}, {.via = {{3, 0}}});
    EXPECT_EQ(result.proofs.size(), 1U);
    EXPECT_LT(Bounds::of(result.reached).min.x, 8);
}

TEST(Prover, FindsALeapThatNeedsALiftsSpeed) {
    const Level level = level_from(TestLevel{
        {ground({{0, 0}, {10, 0}}), ground({{40, 0}, {50, 0}})},
        {object("lift", {30, -0.4}, "", R"("path": [[12, -0.4]], "speed": 3)"),
         object("goal", {47, 0})}}.json());
    SearchBudget budget;
    budget.must_stop = [&] { return budget.ticks > 4'000'000; };
    EXPECT_EQ(prove(level, shipped_tuning(), {}, budget).proofs.size(), 1U);
}

TEST(Prover, NamesACheckpointFromWhichThereIsNoWayOn) {
    const Level level = level_from(TestLevel{
        {ground({{0, -8}, {4, -8}, {4, 0}, {30, 0}})},
        {object("checkpoint", {2, -8}), object("checkpoint", {12, 0}), object("goal", {20, 0})},
        {7, 0}}.json());
    SearchBudget budget;
    budget.must_stop = [&] { return budget.ticks > 150'000; };
    const ProofResult result = prove(level, shipped_tuning(), {.checkpoints = true}, budget);
    EXPECT_EQ(result.proofs.size(), 1U);
    EXPECT_EQ(result.stranding_checkpoints, std::vector<EntityId>{0});
}

// It has a checkpoint and a switch, so that its run is made of several legs.
TestLevel obstacle_course() {
    return {
        {ground({{0, 0}, {14, 0}}), ground({{18, 0}, {50, 0}, {50, 3.7}, {70, 3.7}})},
        {object("checkpoint", {21, 0}), object("gem", {24, 3}), object("switch", {26, 1}, "", R"("targets": "gate")"),
         object("door", {30, 0}, "gate", R"("height": 6)"), object("crate", {38, 0}), object("goal", {65, 3.7})}};
}

std::vector<InputSequence> runs_of(const Level& level, const ProofRequest& request, int threads) {
    SearchBudget budget{threads};
    budget.must_stop = [&] { return budget.ticks > 10'000'000; };
    const ProofResult result = prove(level, shipped_tuning(), request, budget);
    EXPECT_FALSE(result.is_untidy);
    std::vector<InputSequence> runs;
    for (const WinningRun& proof : result.proofs) runs.push_back(proof.recording.spans);
    return runs;
}

TEST(Prover, ASeedGivesTheSameRunsWithAnyNumberOfThreads) {
    const Level level = level_from(obstacle_course().json());
    const ProofRequest request{.all_collectibles = true, .checkpoints = true, .seed = 7};
    const std::vector<InputSequence> alone = runs_of(level, request, 1);
    ASSERT_FALSE(alone.empty());
    EXPECT_EQ(runs_of(level, request, 2), alone);
    EXPECT_EQ(runs_of(level, request, 5), alone);
    EXPECT_NE(runs_of(level, {.all_collectibles = true, .checkpoints = true, .seed = 8}, 1), alone);
}

TEST(Prover, ASearchKeepsToItsTickLimitAndReachesTheSamePlacesWithAnyNumberOfThreads) {
    const Level level = level_from(obstacle_course().json());
    const NavigationGrid grid(level);
    const DistanceField field(grid, {{65, 4}});
    const auto reached = [&](int64_t max_ticks, int threads) {
        SearchBudget budget{threads};
        const SearchRequest request{Simulation(level, shipped_tuning()).state(), field,
                                    [](const GameState&) { return false; }, max_ticks};
        const SearchResult result = search(level, shipped_tuning(), request, budget);
        EXPECT_GE(budget.ticks, max_ticks);
        EXPECT_LT(budget.ticks, max_ticks + 1000);
        return result.reached;
    };
    for (const int64_t max_ticks : {500, 100'000}) EXPECT_EQ(reached(max_ticks, 5), reached(max_ticks, 1));
}

TEST(Prover, KeepsItsWinAndSaysSoWhenTidyingIsCutShort) {
    const Level level = level_from(obstacle_course().json());
    SearchBudget budget;
    std::set<double> shares;
    budget.must_stop = [&] {
        if (budget.progress.stage != ProofStage::searching) return true;
        shares.insert(budget.progress.share);
        return budget.ticks > 3'000'000;
    };
    const ProofResult result = prove(level, shipped_tuning(), {}, budget);
    ContinuousRun replay(level, shipped_tuning());
    EXPECT_TRUE(replay.play_until(result.proofs.at(0).recording.spans, &GameState::is_won));
    EXPECT_TRUE(result.is_untidy);
    EXPECT_GT(shares.size(), 5U);
    EXPECT_LT(*shares.begin(), 0.3);
    EXPECT_GT(*shares.rbegin(), 0.7);
}

TEST(Prover, GoesBackForASwitchThroughTheAirUntilItIsOn) {
    const Level level =
        level_from(TestLevel{{flat(), block(10, 3, 60, 6)},
                             {object("switch", {40, 7}, "", R"("targets": "gate")"), object("door", {70, 0}, "gate")}}
                       .json());
    const NavigationGrid grid(level);
    const DistanceField field(grid, {{75, 1}});
    const auto standing_at = [&](Vec2 centre) {
        Simulation simulation(level, shipped_tuning(), {.hero_centre = centre});
        for (int tick = 0; tick < 30; ++tick) simulation.tick({});
        return simulation.state();
    };
    SwitchSeekingQueues queues(level, field);
    Random random;
    queues.add(0, standing_at({40, 0.5}), 0);  // This is nearer in a straight line, but under the rock.
    GameState above = standing_at({25, 6.5});
    queues.add(1, above, 0);
    EXPECT_EQ(queues.pick(random).value().node, 1);
    above.progress.latched.insert(0);
    queues.add(2, above, 0);
    EXPECT_FALSE(queues.pick(random));
}

TEST(Prover, DescribesItsProgress) {
    ProofProgress progress;
    progress.share = 0.405;
    EXPECT_EQ(progress_text(progress), "Searching: 40% of the way to the goal");
    progress.begin(ProofStage::trimming);
    EXPECT_EQ(progress_text(progress), "Won. Removing needless presses: 0% done");
}

TEST(Prover, TrimsWanderingAndNeedlessPresses) {
    const Level level = level_from(TestLevel{.objects = {object("goal", {40, 0})}}.json());
    ContinuousRun run(level, shipped_tuning());
    run.play_while_alive(
        {{90, right}, {60, left}, {70, {}}, {60, right}, {44, right + jump}, {30, right + shoot}, {900, right}});
    ASSERT_TRUE(run.is_won());
    SearchBudget budget;
    const InputSequence trimmed = trim_run(run.winning_run(), level, shipped_tuning(), budget).recording.spans;
    ASSERT_EQ(trimmed.size(), 1U);
    EXPECT_EQ(trimmed[0].held, right);
}

TEST(Prover, SolvesAPuzzleOfTwoCratesWithoutWandering) {
    const ProofResult result =
        prove_and_replay({{ground({{0, 2.05}, {10, 2.05}, {10, 0}, {20, 0}, {20, 6.3}, {28, 6.3}})},
                          {object("crate", {6, 2.05}, "", R"("size": 2)"), object("crate", {17, 0}, "", R"("size": 2)"),
                           object("goal", {25, 6.3})},
                          {2, 2.05}},
                         {}, 12'000'000);
    EXPECT_LT(ticks_of(result.proofs.at(0).recording.spans), 22 * ticks_per_second);
}

}  // namespace
}  // namespace fox::test
