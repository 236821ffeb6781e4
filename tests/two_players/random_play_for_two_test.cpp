#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/invariants.hpp"
#include "support/random_levels.hpp"
#include "support/shipped_levels.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

constexpr int shards = 10;
constexpr int runs_a_shard = 50;
constexpr int ticks_a_run = 4000;
static_assert(shards * runs_a_shard * ticks_a_run >= 2'000'000);

// Two players who mash buttons. Now and then one asks for a bubble, or the second leaves for a moment.
class TwoMashers {
public:
    explicit TwoMashers(uint64_t seed) : random_(seed) {}

    Input next(const GameState& state) {
        for (int player = 0; player < most_players; ++player) {
            auto& [input, ticks_left] = presses_[player];
            if (ticks_left-- > 0) continue;
            std::tie(input, ticks_left) =
                random_press(random_, state.hero_of(std::min(player, state.player_count() - 1)));
            if (random_.chance(0.015)) input = reset;
        }
        count_down(absent_ticks_);
        if (random_.chance(0.0003)) absent_ticks_ = 30;
        return absent_ticks_ > 0 ? presses_[0].first : both(presses_[0].first, presses_[1].first);
    }

private:
    Random random_;
    std::array<std::pair<Input, int>, most_players> presses_;
    int absent_ticks_ = 0;
};

RunStart at_any_checkpoint(const Level& level, uint64_t seed) {
    std::vector<EntityId> checkpoints{no_entity};
    for (EntityId id = 0; id < std::ssize(level.objects); ++id) {
        if (level.objects[id].spec.is_spawn_point) checkpoints.push_back(id);
    }
    return {{.checkpoint = checkpoints[Random(seed).below(checkpoints.size())]}};
}

// What the runs have covered, so that the test cannot pass by keeping one fox out of the way.
struct Coverage {
    int both_active_ticks = 0;
    int carried_ticks = 0;
    int standing_on_ticks = 0;
    int pops = 0;
};

GameState play_for_two(const Level& level, uint64_t seed, Coverage& coverage) {
    Simulation simulation(level, shipped_tuning(), at_any_checkpoint(level, seed));
    const GameState& state = simulation.state();
    TwoMashers players(seed);
    while (state.tick < ticks_a_run) {
        simulation.tick(players.next(state));
        if (const auto fault = broken_invariant(level, state)) {
            ADD_FAILURE() << fmt::format("{}, seed {}, tick {}: {}", level.name, seed, state.tick, *fault);
            break;
        }
        if (!state.second_hero) continue;
        const Hero& second = *state.second_hero;
        coverage.both_active_ticks += state.hero_is_in_play() && second.is_active() ? 1 : 0;
        coverage.carried_ticks += second.mode == HeroMode::carried ? 1 : 0;
        coverage.standing_on_ticks += second.ground.body.is_hero() ? 1 : 0;
        coverage.pops += simulation.reported(events::bubble_popped) ? 1 : 0;
    }
    return state;
}

class RandomPlayForTwo : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Shard, RandomPlayForTwo, testing::Range(0, shards));

// Every fifth run is in a random level that is crowded with every kind, and the others are in the shipped levels.
TEST_P(RandomPlayForTwo, BreaksNoRule) {
    const std::vector<std::filesystem::path> files = levels_under("");
    Coverage coverage;
    for (int run = 0; run < runs_a_shard; ++run) {
        const uint64_t seed = GetParam() * runs_a_shard + run;
        if (run % 5 == 0) {
            play_for_two(level_from(random_level(seed).json()), seed, coverage);
        } else {
            play_for_two(load_shipped_level(files[seed % files.size()]).bundle->level, seed, coverage);
        }
    }
    EXPECT_GT(coverage.both_active_ticks, runs_a_shard * ticks_a_run / 2);
    EXPECT_GT(coverage.carried_ticks, 0);
    EXPECT_GT(coverage.standing_on_ticks, 0);
    EXPECT_GT(coverage.pops, 0);
}

TEST(RandomPlayForTwoAgain, EndsInTheSameState) {
    const Level level = level_from(random_level(1).json());
    Coverage coverage;
    EXPECT_TRUE(play_for_two(level, 1, coverage) == play_for_two(level, 1, coverage));
}

}  // namespace
}  // namespace fox::test
