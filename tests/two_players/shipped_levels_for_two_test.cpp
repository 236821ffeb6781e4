#include <gtest/gtest.h>

#include "support/shipped_levels.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

class CampaignForTwo : public testing::TestWithParam<std::filesystem::path> {};
INSTANTIATE_TEST_SUITE_P(Campaign, CampaignForTwo, testing::ValuesIn(levels_under("campaign")), name_of_case);
INSTANTIATE_TEST_SUITE_P(Bonus, CampaignForTwo, testing::ValuesIn(levels_under("bonus")), name_of_case);

TEST_P(CampaignForTwo, IsWonByItsStoredRunWhileTheSecondFoxIsIdle) {
    auto [bundle, run] = load_shipped_level(GetParam());
    for (InputRecording::InputSpan& span : run.spans) span.held = both(span.held, nothing);
    const GameState end = end_of(*bundle, run);
    EXPECT_TRUE(end.is_won());
    EXPECT_EQ(end.player_count(), 2);
}

class LevelForTwo : public testing::TestWithParam<std::filesystem::path> {};
INSTANTIATE_TEST_SUITE_P(Together, LevelForTwo, testing::ValuesIn(levels_under("together")), name_of_case);

TEST_P(LevelForTwo, IsWonWithNoBubbleAndNoHurtButNotIfEitherPlayerLetsGo) {
    const auto [bundle, run] = load_shipped_level(GetParam());
    ASSERT_TRUE(bundle->level.needs_two_players);
    Simulation simulation(bundle->level, bundle->tuning);
    for (InputPlayback playback(run.spans); !playback.finished();) {
        simulation.tick(playback.next());
        ASSERT_FALSE(simulation.reported(events::bubble_formed) || simulation.reported(events::hurt));
    }
    EXPECT_TRUE(simulation.state().is_won());
    for (const int idle_player : {0, 1}) {
        InputRecording halved = run;
        for (InputRecording::InputSpan& span : halved.spans)
            span.held =
                idle_player == 0 ? both(nothing, span.held.of_player(1)) : both(span.held.of_player(0), nothing);
        EXPECT_FALSE(end_of(*bundle, halved).is_won()) << idle_player;
    }
}

}  // namespace
}  // namespace fox::test
