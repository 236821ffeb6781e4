// What the campaign promises as a whole: its other ways, its story, and levels that differ from each other.
#include <gtest/gtest.h>

#include "formats/runs/inputs_file.hpp"
#include "game/kinds/logic/character.hpp"
#include "game/kinds/logic/goal.hpp"
#include "game/kinds/logic/meddling_owl.hpp"
#include "game/replay/winning.hpp"
#include "support/shipped_levels.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

bool has_way(const std::filesystem::path& level, std::string_view way) {
    return std::filesystem::exists(stored_run_path(level, way));
}

// Returns the state in which a stored run ends, and fails the test unless that is a clean win.
GameState win_by(const std::filesystem::path& file, const LevelBundle& bundle, std::string_view way) {
    Diagnostics diagnostics;
    const auto run = load_inputs(stored_run_path(file, way), bundle.level, bundle.tuning, diagnostics);
    if (!run) throw std::runtime_error(diagnostics.report());
    EXPECT_TRUE(wins_cleanly(*run, bundle.level, bundle.tuning)) << stored_run_path(file, way);
    return end_of(bundle, *run);
}

std::vector<EntityId> ids_of(const Level& level, std::string_view kind) {
    std::vector<EntityId> ids;
    for (EntityId id = 0; id < std::ssize(level.objects); ++id) {
        if (level.objects[id].kind->name() == kind) ids.push_back(id);
    }
    return ids;
}

class WaysTest : public testing::TestWithParam<std::filesystem::path> {};
INSTANTIATE_TEST_SUITE_P(Campaign, WaysTest, testing::ValuesIn(levels_under("campaign")), name_of_case);

TEST_P(WaysTest, EachStoredRunWinsAsItsNameSays) {
    const std::filesystem::path& file = GetParam();
    const auto bundle = load_shipped_level(file).bundle;
    const Level& level = bundle->level;
    const GameState plain = win_by(file, *bundle, ways::plain);
    EXPECT_FALSE(plain.won_by_secret_exit());
    EXPECT_EQ(level.count_of("golden_leaf", win_by(file, *bundle, ways::leaves).progress.collected), 3);
    if (has_way(file, ways::fast)) {
        EXPECT_LE(win_by(file, *bundle, ways::fast).tick, 0.75 * plain.tick);
    }
    const bool has_a_secret_exit = std::ranges::any_of(
        ids_of(level, Goal::name), [&](EntityId id) { return level.objects[id].config_of<Goal>().secret; });
    EXPECT_EQ(has_way(file, ways::secret) && win_by(file, *bundle, ways::secret).won_by_secret_exit(),
              has_a_secret_exit);
}

class WorldTest : public testing::TestWithParam<const char*> {
protected:
    static std::vector<std::filesystem::path> levels() {
        return levels_under(std::filesystem::path("campaign") / GetParam());
    }
};
INSTANTIATE_TEST_SUITE_P(Campaign, WorldTest, testing::Values("1-meadow", "2-caves", "3-peaks"));

TEST_P(WorldTest, HasFiveLevelsThreeTunesASecretExitAndTheOwl) {
    std::set<std::string> tunes;
    size_t secret_exits = 0;
    size_t owls = 0;
    for (const auto& file : levels()) {
        const auto bundle = load_shipped_level(file).bundle;
        tunes.insert(bundle->level.scenery.music);
        secret_exits += has_way(file, ways::secret) ? 1 : 0;
        owls += bundle->level.count_of(MeddlingOwl::name);
    }
    EXPECT_EQ(levels().size(), 5U);
    EXPECT_GE(tunes.size(), 3U);
    EXPECT_EQ(secret_exits, 1U);
    EXPECT_GT(owls, 0U);
}

TEST_P(WorldTest, ThePlainWayRescuesOneCub) {
    int rescued = 0;
    for (const auto& file : levels()) {
        const auto [bundle, run] = load_shipped_level(file);
        for (const EntityId id : ids_of(bundle->level, Character::name)) {
            const Character::Config& character = bundle->level.objects[id].config_of<Character>();
            if (character.caged && character.look == Character::Look::cub && end_of(*bundle, run).is_on(id)) ++rescued;
        }
    }
    EXPECT_EQ(rescued, 1);
}

TEST_P(WorldTest, NoTwoLevelsShareALookOrAGoal) {
    std::vector<std::filesystem::path> files = levels();
    files.push_back(source_folder / "levels/bonus" / (GetParam() + std::string(".json")));
    std::set<std::string> times;
    std::set<size_t> goals;
    for (const auto& file : files) {
        const auto bundle = load_shipped_level(file).bundle;
        times.insert(bundle->level.scenery.time);
        for (const EntityId id : ids_of(bundle->level, Goal::name)) {
            const Goal::Config& goal = bundle->level.objects[id].config_of<Goal>();
            if (!goal.secret) goals.insert(goal.look);
        }
    }
    EXPECT_EQ(times.size(), files.size());
    EXPECT_EQ(goals.size(), files.size());
}

TEST(Campaign, TwoLevelsInThreeHaveAFastWay) {
    const auto files = levels_under("campaign");
    const auto fast = std::ranges::count_if(files, [](const auto& file) { return has_way(file, ways::fast); });
    EXPECT_GE(3 * fast, 2 * std::ssize(files));
}

TEST(Campaign, EachBonusLevelLastsAMinute) {
    for (const auto& file : levels_under("bonus")) {
        const auto [bundle, run] = load_shipped_level(file);
        EXPECT_GE(end_of(*bundle, run).tick, 60 * ticks_per_second) << file;
    }
}

TEST(Campaign, TheFirstLevelHasARollDownAHillInTenSecondsAndALoop) {
    const auto [bundle, run] = load_shipped_level(levels_under("campaign").front());
    Simulation simulation(bundle->level, bundle->tuning);
    const Hero& hero = simulation.state().hero;
    bool rolled_downhill = false;
    bool was_upside_down_in_a_loop = false;
    for (InputPlayback playback(run.spans); !playback.finished();) {
        simulation.tick(playback.next());
        if (hero.mode != HeroMode::rolling || !hero.ground.grounded) continue;
        rolled_downhill |= simulation.state().tick < 10 * ticks_per_second && hero.motion.velocity.y < -3;
        was_upside_down_in_a_loop |= hero.loop.index >= 0 && hero.last_ground_normal.y < -0.9;
    }
    EXPECT_TRUE(rolled_downhill);
    EXPECT_TRUE(was_upside_down_in_a_loop);
}

}  // namespace
}  // namespace fox::test
