#include "prover/prove.hpp"

#include "support/trial.hpp"

namespace fox::test {
namespace {

// One thread and a budget of ticks, so that the outcome does not depend on the machine.
Verdict verdict_on(const Sketch& sketch, const Challenge& challenge = {}, int64_t most_ticks = 3'000'000) {
    const Level level = level_from(sketch.json());
    Effort effort;
    effort.must_stop = [&] { return effort.ticks > most_ticks; };
    Verdict verdict = prove(level, shipped_tuning(), challenge, effort);
    for (const Proof& proof : verdict.proofs) {
        Simulation replay(level, shipped_tuning());
        for (Playback playback(proof.recording.stretches); !playback.finished();) replay.tick(playback.next());
        EXPECT_EQ(replay.state().outcome, Outcome::won);
        EXPECT_EQ(replay.state().progress.deaths, 0);
        EXPECT_EQ(replay.state().progress.collected, proof.collected);
    }
    return verdict;
}

// It is won with its last object, and no win is claimed without it.
void expect_needs_last_object(Sketch sketch) {
    EXPECT_EQ(verdict_on(sketch).proofs.size(), 1U) << sketch.json();
    sketch.objects.pop_back();
    EXPECT_TRUE(verdict_on(sketch, {}, 200'000).proofs.empty()) << sketch.json();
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
    EXPECT_EQ(verdict_on({{ground({{0, -9}, {30, -9}}), platform({{0, 0}, {30, 0}})}, {object("goal", {25, -9})}})
                  .proofs.size(),
              1U);
}

TEST(Prover, RollsOverAGapTooWideToJump) {
    const Verdict verdict =
        verdict_on({{ground({{0, 0}, {8, 0}, {26, -9}, {34, -9}}, true), ground({{45, -9}, {70, -9}})},
                    {object("goal", {65, -9})}});
    const Move& run = verdict.proofs.at(0).recording.stretches;
    EXPECT_TRUE(
        std::any_of(run.begin(), run.end(), [](Recording::Stretch stretch) { return stretch.held.has(Button::down); }));
}

TEST(Prover, TidiesItsRun) {
    const Verdict verdict =
        verdict_on({.objects = {object("goal", {70, 0}), object("spikes", {30, 0}, "", R"("width": 2)")}});
    const Move& run = verdict.proofs.at(0).recording.stretches;
    ASSERT_EQ(run.size(), 3U);
    EXPECT_EQ(run[1].held, right + jump);
    EXPECT_GE(run[1].ticks, quickest_ticks);
    EXPECT_LT(ticks_of(run), 975);
}

TEST(Prover, FetchesEveryGemInSeveralRunsAndNamesWhatItCannot) {
    // Each branch is a drop with no way back.
    const Sketch fork{{ground({{0, -9}, {15, -9}, {15, 0}, {25, 0}, {25, -9}, {40, -9}})},
                      {object("gem", {20, 30}), object("gem", {13, -9}), object("gem", {27, -9}),
                       object("goal", {3, -9}), object("goal", {37, -9})},
                      {20, 0}};
    const Verdict verdict = verdict_on(fork, {.all = true}, 1'500'000);
    EXPECT_EQ(verdict.proofs.size(), 2U);
    EXPECT_EQ(verdict.missed, std::vector<ThingId>{0});
}

TEST(Prover, FetchesWhatLiesInADeadEndByReturningToTheCheckpoint) {
    const Sketch wells{
        {ground({{0, 0}, {20, 0}, {20, -6}, {23, -6}, {23, 0}, {50, 0}, {50, -6}, {53, -6}, {53, 0}, {80, 0}})},
        {object("gem", {21.5, -6}), object("gem", {51.5, -6}), object("checkpoint", {35, 0}), object("goal", {70, 0})}};
    const Verdict verdict = verdict_on(wells, {.all = true, .checkpoints = true});
    EXPECT_EQ(verdict.proofs.size(), 2U);
    EXPECT_TRUE(verdict.missed.empty());
    EXPECT_TRUE(verdict.stranding.empty());
}

TEST(Prover, GoesOnFromAGivenRunAndKeepsOneThatStillWins) {
    const Sketch walk{.objects = {object("goal", {40, 0})}};
    const Move begun{{30, left + jump}, {200, right + shoot}};
    const Move finished = verdict_on(walk, {.from = begun}).proofs.at(0).recording.stretches;
    EXPECT_EQ(finished.front(), begun.front());
    EXPECT_EQ(verdict_on(walk, {.from = finished}).proofs.at(0).recording.stretches, finished);
}

TEST(Prover, HeadsForItsHintsFirst) {
    const Verdict verdict = verdict_on({.objects = {object("goal", {40, 0})}, .start = {30, 0}}, {.via = {{3, 0}}});
    EXPECT_EQ(verdict.proofs.size(), 1U);
    EXPECT_LT(Bounds::of(verdict.reached).min.x, 8);
}

TEST(Prover, FindsALeapThatNeedsALiftsSpeed) {
    const Level level = level_from(Sketch{
        {ground({{0, 0}, {10, 0}}), ground({{40, 0}, {50, 0}})},
        {object("lift", {30, -0.4}, "", R"("path": [[12, -0.4]], "speed": 3)"),
         object("goal", {47, 0})}}.json());
    Effort effort;
    effort.must_stop = [&] { return effort.ticks > 4'000'000; };
    EXPECT_EQ(prove(level, shipped_tuning(), {}, effort).proofs.size(), 1U);
}

TEST(Prover, NamesACheckpointFromWhichThereIsNoWayOn) {
    const Level level = level_from(Sketch{
        {ground({{0, -8}, {4, -8}, {4, 0}, {30, 0}})},
        {object("checkpoint", {2, -8}), object("checkpoint", {12, 0}), object("goal", {20, 0})},
        {7, 0}}.json());
    Effort effort;
    effort.must_stop = [&] { return effort.ticks > 150'000; };
    const Verdict verdict = prove(level, shipped_tuning(), {.checkpoints = true}, effort);
    EXPECT_EQ(verdict.proofs.size(), 1U);
    EXPECT_EQ(verdict.stranding, std::vector<ThingId>{0});
}

}  // namespace
}  // namespace fox::test
