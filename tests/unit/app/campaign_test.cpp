#include <gmock/gmock.h>

#include "formats/pack/pack_export.hpp"
#include "support/shipped_levels.hpp"
#include "unit/app/app_fixture.hpp"

namespace fox::test {
namespace {

using testing::ElementsAre;

class TwoWorlds : public testing::Test {
protected:
    std::vector<std::string> open_levels() const {
        for (const char* file : {"campaign/a/1", "campaign/a/2", "bonus/a", "campaign/b/1", "bonus/b"}) {
            std::filesystem::create_directories((folder.path() / file).parent_path());
            folder.write(file + std::string(".json"), four_leaves.json());
        }
        const auto campaign = campaign_in(folder.path());
        std::vector<std::string> keys;
        for (int index = 0; index < std::ssize(campaign->entries()); ++index) {
            if (campaign->is_open(index, save)) keys.push_back(campaign->entries()[index].save_key);
        }
        return keys;
    }

    TestLevel four_leaves{.objects = {object("golden_leaf", {1, 0}, "1"), object("golden_leaf", {2, 0}, "2"),
                                      object("golden_leaf", {3, 0}, "3"), object("golden_leaf", {4, 0}, "4")}};
    TempFolder folder;
    SaveData save;
};

TEST_F(TwoWorlds, ALevelOpensOnceTheOneBeforeIsWonOrSkipped) {
    EXPECT_THAT(open_levels(), ElementsAre("campaign/campaign-a-1"));
    save.levels["campaign/campaign-a-1"].is_won = true;
    save.levels["campaign/campaign-a-2"].is_skipped = true;
    EXPECT_THAT(open_levels(), ElementsAre("campaign/campaign-a-1", "campaign/campaign-a-2", "campaign/campaign-b-1"));
}

TEST_F(TwoWorlds, ABonusLevelOpensOnlyForItsOwnWorldsLeaves) {
    save.levels["campaign/campaign-a-1"].leaves = {{"1"}, {"2"}, {"3"}, {"4"}};
    save.levels["campaign/campaign-a-2"].leaves = {{"1"}, {"2"}, {"3"}};
    save.levels["campaign/campaign-b-1"].leaves = {ObjectRef{"1"}};
    EXPECT_THAT(open_levels(), ElementsAre("campaign/campaign-a-1"));
    save.levels["campaign/campaign-a-2"].leaves.insert({"4"});
    EXPECT_THAT(open_levels(), ElementsAre("campaign/campaign-a-1", "campaign/bonus-a"));
}

TEST(ShippedCampaign, GivesEveryLevelAndEveryLeafAnIdOfItsOwn) {
    Diagnostics diagnostics;
    const auto campaign = PlayablePack::open(source_folder / "levels", PlayablePack::Role::campaign, diagnostics);
    ASSERT_NE(campaign, nullptr) << diagnostics.report();
    for (const PlayablePack::Entry& entry : campaign->entries()) {
        EXPECT_EQ(entry.save_key, "campaign/" + load_level_summary(entry.file).id) << entry.file;
        for (const ObjectIdAndPlace& leaf : entry.summary.leaves)
            EXPECT_THAT(leaf.id, testing::MatchesRegex("[-a-z0-9_]+")) << entry.file;
    }
}

TEST(ShippedCampaign, EachWorldsSecretExitLeadsByItsBonusLevelToItsBoss) {
    Diagnostics diagnostics;
    const auto campaign = PlayablePack::open(source_folder / "levels", PlayablePack::Role::campaign, diagnostics);
    ASSERT_NE(campaign, nullptr) << diagnostics.report();
    const auto map = load_pack_map(campaign->files(), source_folder / "assets", diagnostics);
    ASSERT_NE(map, nullptr) << diagnostics.report();
    const std::vector<PlayablePack::Entry>& entries = campaign->entries();
    for (int first = 0, end = 0; first < std::ssize(entries); first = end) {
        const std::string& world = entries[first].world;
        while (end < std::ssize(entries) && entries[end].world == world) ++end;
        const WorldMapLayout& page = map->pages.at(world);
        ASSERT_EQ(std::ssize(page.level_positions), end - first) << world;
        EXPECT_TRUE(std::ranges::is_sorted(page.level_positions, {}, &Vec2::x)) << "Right goes right in " << world;
        ASSERT_EQ(page.paths.size(), 2U) << world;
        const int exit = first + page.paths[0].from;
        const int bonus = first + page.paths[0].to;

        SaveData save;
        save.levels[entries[exit].save_key].is_won = true;
        EXPECT_FALSE(campaign->is_open(bonus, save)) << world;
        save.levels[entries[exit].save_key].found_secret_exit = true;
        EXPECT_EQ(campaign->next_level(exit, save, true), bonus) << world;
        EXPECT_TRUE(entries[bonus].is_bonus && !campaign->is_open(end - 1, save)) << world;
        save.levels[entries[bonus].save_key].is_won = true;
        EXPECT_EQ(campaign->next_level(bonus, save), end - 1) << world;
        EXPECT_EQ(std::ranges::count(entries[bonus].after, 8, &PlayablePack::Link::leaves), 1) << world;
    }
}

TEST(ShippedCampaign, ListsEveryLevelInTheOrderOfItsFiles) {
    Diagnostics diagnostics;
    const auto pack = open_pack(source_folder / "levels", diagnostics);
    ASSERT_TRUE(pack && files_of_pack(*pack, source_folder / "assets", diagnostics)) << diagnostics.report();
    std::vector<std::filesystem::path> main_levels;
    std::vector<std::filesystem::path> bonus_levels;
    for (const PackLevel& level : pack->manifest.levels)
        (level.is_bonus ? bonus_levels : main_levels).push_back(pack->file(level.file));
    EXPECT_EQ(main_levels, levels_under("campaign"));
    EXPECT_EQ(bonus_levels, levels_under("bonus"));
}

}  // namespace
}  // namespace fox::test
