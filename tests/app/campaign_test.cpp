#include "app/campaign.hpp"

#include <gmock/gmock.h>

#include "support/levels.hpp"

namespace fox::test {
namespace {

using testing::ElementsAre;

class TwoWorlds : public testing::Test {
protected:
    std::vector<std::string> open_levels() const {
        for (const char* file : {"campaign/a/1", "campaign/a/2", "bonus/a", "campaign/b/1", "bonus/b"}) {
            std::filesystem::create_directories((folder.path() / file).parent_path());
            folder.write(file + std::string(".json"), "");
        }
        const Campaign campaign(folder.path());
        std::vector<std::string> keys;
        for (int stop = 0; stop < std::ssize(campaign.stops()); ++stop) {
            if (campaign.is_open(stop, save)) keys.push_back(campaign.stops()[stop].key);
        }
        return keys;
    }

    Scratch folder;
    Save save;
};

TEST_F(TwoWorlds, ALevelOpensOnceTheOneBeforeIsWonOrSkipped) {
    EXPECT_THAT(open_levels(), ElementsAre("campaign/a/1"));
    save.levels["campaign/a/1"].best = RunTime{100};
    save.levels["campaign/a/2"].is_skipped = true;
    EXPECT_THAT(open_levels(), ElementsAre("campaign/a/1", "campaign/a/2", "campaign/b/1"));
}

TEST_F(TwoWorlds, ABonusLevelOpensOnlyForItsOwnWorldsLeaves) {
    save.levels["campaign/a/1"].leaves = {"1", "2", "3", "4"};
    save.levels["campaign/a/2"].leaves = {"1", "2", "3"};
    save.levels["campaign/b/1"].leaves = {"1"};
    EXPECT_THAT(open_levels(), ElementsAre("campaign/a/1"));
    save.levels["campaign/a/2"].leaves.insert("4");
    EXPECT_THAT(open_levels(), ElementsAre("campaign/a/1", "bonus/a"));
}

}  // namespace
}  // namespace fox::test
