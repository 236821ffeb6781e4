#include "app/campaign.hpp"

#include <gmock/gmock.h>

#include "support/trial.hpp"

namespace fox::test {
namespace {

// The stops of two worlds of three levels, when each level of the first gives these leaves, and of the second those.
std::vector<std::string> way_with(int first_leaves, int second_leaves) {
    const Scratch folder;
    for (const std::string world : {"1-a", "2-b"}) {
        for (const std::string& file :
             {"campaign/" + world + "/1", "campaign/" + world + "/2", "campaign/" + world + "/3", "bonus/" + world}) {
            std::filesystem::create_directories((folder.path() / file).parent_path());
            folder.write(file + ".json", "");
        }
    }
    const Level level = level_from(Sketch{
        .objects = {object("golden_leaf", {9, 0}), object("golden_leaf", {12, 0}), object("golden_leaf", {15, 0})}}
                                       .json());
    std::vector<std::string> way;
    for (Campaign campaign(folder.path()); campaign.stop() != nullptr; campaign.go_on()) {
        const Campaign::Stop& stop = *campaign.stop();
        way.push_back(!stop.level.empty()                  ? stop.level.stem().string()
                      : stop.story == Story::Part::opening ? "opening"
                                                           : "ending");
        Progress progress;
        for (ThingId id = 0; id < (stop.level.parent_path().filename() == "1-a" ? first_leaves : second_leaves); ++id)
            progress.collected.insert(id);
        if (!stop.level.empty() && !stop.is_bonus) campaign.add_win(level, progress, 1);
    }
    return way;
}

TEST(Campaign, ABonusLevelOpensOnlyForItsOwnWorldsLeaves) {
    EXPECT_THAT(way_with(3, 2), testing::ElementsAre("opening", "1", "2", "3", "1-a", "1", "2", "3", "ending"));
    EXPECT_THAT(way_with(2, 3), testing::ElementsAre("opening", "1", "2", "3", "1", "2", "3", "ending", "2-b"));
}

}  // namespace
}  // namespace fox::test
