#include "prover/rating/rating.hpp"

#include "prover/route/any_winning_run.hpp"
#include "support/test_run.hpp"
#include "view/camera.hpp"

namespace fox::test {
namespace {

Rating rating_of(const TestLevel& test_level, RatingRequest request) {
    const Level level = level_from(test_level.json());
    SearchBudget budget;
    budget.must_stop = [&] { return budget.ticks > 3'000'000; };
    if (!request.make_view) request.make_view = [] { return HeadlessCamera{}; };
    return rate_level(level, shipped_tuning(), any_winning_run(level, shipped_tuning(), {}, budget).value().spans,
                      request);
}

// Rates the way that runs and jumps at the last moment. The prover might wind up, which makes a wide pit easy.
Rating rating_on_foot(const TestLevel& level, RatingRequest request) {
    TestRun run(level);
    InputRecording inputs;
    run.after_each_tick = [&] { inputs.add(run.hero().held); };
    run.land();
    while (!run.state().is_won() && run.deaths() == 0) {
        run.hold_until(
            right, [&] { return run.state().is_won() || (run.airborne_ticks() > 0 && run.hero().coyote_ticks == 2); });
        run.hold_until(right + jump, [&] { return run.grounded(); });
    }
    request.make_view = [] { return HeadlessCamera{}; };
    return rate_level(run.level(), shipped_tuning(), inputs.spans, request);
}

// Islands 12 m long, with pits between them and a goal on the last.
TestLevel islands(int pits, double pit_m) {
    TestLevel level{.terrain = {}, .objects = {object("goal", {pits * (12 + pit_m) + 8, 0})}, .start = {2, 0}};
    for (int index = 0; index <= pits; ++index)
        level.terrain.push_back(ground({{index * (12 + pit_m), 0}, {index * (12 + pit_m) + 12, 0}}));
    return level;
}

class RatingAtEachSkill : public testing::TestWithParam<size_t> {};
INSTANTIATE_TEST_SUITE_P(Skills, RatingAtEachSkill, testing::Range<size_t>(0, skills.size()));

// The levels differ only in the width of their pits, and the last are nearly the widest that a jump clears.
TEST_P(RatingAtEachSkill, PutsFiveLevelsOfRisingDifficultyInOrder) {
    std::vector<double> deaths;
    for (const double pit_m : {3.0, 7.8, 8.0, 8.1, 8.2})
        deaths.push_back(
            rating_on_foot(islands(2, pit_m), {.skill = skills[GetParam()], .trials = 30, .threads = 2}).deaths);
    EXPECT_EQ(std::ranges::adjacent_find(deaths, std::greater_equal()), deaths.end()) << testing::PrintToString(deaths);
}

TEST(Rating, AJumpJustAfterACheckpointIsTriedAgainAfterEachDeath) {
    TestLevel level = islands(1, 7.8);
    const RatingRequest request{.skill = skills[0], .trials = 60};
    const double deaths_from_the_start = rating_on_foot(level, request).deaths;
    level.objects.push_back(object("checkpoint", {11.8, 0}));
    const Rating rating = rating_on_foot(level, request);
    EXPECT_GT(deaths_from_the_start, 0.3);
    EXPECT_NEAR(rating.deaths, deaths_from_the_start, deaths_from_the_start / 2);
    EXPECT_EQ(rating.times_lost, 0);
}

TEST(Rating, ALongFallIsADeathAsAShortOneIs) {
    TestLevel level = islands(1, 8);
    const RatingRequest request{.skill = skills[0], .trials = 30};
    const double deaths_in_a_shallow_pit = rating_on_foot(level, request).deaths;
    // The lowest terrain decides how far he falls before he dies.
    level.terrain.push_back(block(-60, -90, -58, -89));
    const Rating rating = rating_on_foot(level, request);
    EXPECT_GT(deaths_in_a_shallow_pit, 0.3);
    EXPECT_NEAR(rating.deaths, deaths_in_a_shallow_pit, deaths_in_a_shallow_pit / 2);
    EXPECT_EQ(rating.times_lost, 0);
}

TEST(Rating, NamesThePlaceWhereThePlayerIsStranded) {
    TestLevel level = islands(1, 8);
    level.terrain.push_back(block(11, -31, 21, -30));
    const Rating rating = rating_on_foot(level, {.skill = skills[0], .trials = 20});
    EXPECT_EQ(rating.deaths, 0);
    EXPECT_GT(rating.times_lost, 0.2);
    EXPECT_NEAR(rating.lost_places.at(0).at.y, -30, 0.1);
    EXPECT_GT(rating.lost_places[0].times, rating.times_lost / 2);
}

TEST(Rating, MoreSkillCostsFewerDeathsAndTheWorstPlaceIsAPit) {
    std::vector<Rating> ratings;
    for (const Skill& skill : skills)
        ratings.push_back(rating_on_foot(islands(1, 7.8), {.skill = skill, .trials = 40}));
    EXPECT_GT(ratings[0].deaths, ratings[1].deaths);
    EXPECT_GT(ratings[1].deaths, ratings[2].deaths);
    EXPECT_NEAR(ratings[0].worst.at(0).at.x, 12, 2.5);
    EXPECT_NEAR(ratings[0].deaths * 40, static_cast<double>(ratings[0].death_places.size()), 1e-6);
}

TEST(Rating, ThePlayerCarriesSwingsAndGoesRoundALoop) {
    const std::vector<TestLevel> levels{
        {{ground({{0, 0}, {12, 0}, {12, 1.4}, {26, 1.4}, {26, 5.2}, {40, 5.2}})},
         {object("goal", {35, 5.2}), object("crate", {8, 0})}},
        {{ground({{0, 0}, {10, 0}}), ground({{27, 0}, {40, 0}})},
         {object("goal", {36, 0}), object("rope", {16, 0.5}, "", R"("length": 10)")}},
        {{flat(), shape_at("loop", {16, 0}), block(12, 6.2, 20, 40)}, {object("goal", {30, 0})}}};
    for (const TestLevel& level : levels) {
        const Rating rating = rating_of(level, {.skill = skills[1], .trials = 4});
        EXPECT_EQ(rating.finished, 1) << level.json();
        EXPECT_LT(rating.times_lost, 1) << level.json();
    }
}

TEST(Rating, DependsOnTheSeedButNotOnTheThreads) {
    const auto places = [](uint64_t seed, int threads) {
        return rating_on_foot(islands(2, 7.6), {.skill = skills[0], .trials = 6, .seed = seed, .threads = threads})
            .death_places;
    };
    EXPECT_EQ(places(1, 1), places(1, 3));
    EXPECT_NE(places(1, 1), places(2, 1));
}

TEST(Rating, NamesAThreatThatShowsTooLate) {
    // The run goes straight into the beetle, which shows only at arm's length in the narrow view.
    const TestLevel level{.objects = {object("beetle", {30, 0}), object("goal", {50, 0})}};
    const auto narrow = [](const Simulation& game) { return Bounds::around(game.hero_feet(), {1, 5}); };
    const auto threats = [&](std::function<ViewTracker()> make_view) {
        const Level built = level_from(level.json());
        const InputSequence through_it{{900, right}};
        return rate_level(built, shipped_tuning(), through_it,
                          {.skill = skills[0], .trials = 4, .make_view = std::move(make_view)})
            .late_threats;
    };
    EXPECT_EQ(threats([&] { return narrow; }).at(0).object, 0);
    EXPECT_TRUE(threats([] { return HeadlessCamera{}; }).empty());
}

}  // namespace
}  // namespace fox::test
