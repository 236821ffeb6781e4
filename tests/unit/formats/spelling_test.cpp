#include <gmock/gmock.h>

#include "formats/io/spelling.hpp"
#include "game/entities/entity_kind.hpp"

namespace fox::test {
namespace {

std::vector<std::string_view> kind_names() {
    std::vector<std::string_view> names;
    for (const EntityKind* kind : all_kinds()) names.push_back(kind->name());
    return names;
}

void expect_guesses(const std::vector<std::string_view>& names,
                    const std::vector<std::pair<std::string, std::string>>& cases) {
    for (const auto& [typed, meant] : cases)
        EXPECT_EQ(spelling_suggestion(typed, names), "; did you mean \"" + meant + "\"?");
}

TEST(Spelling, SynonymsAndTyposLeadToTheKind) {
    expect_guesses(kind_names(), {{"coin", "gem"},
                                  {"Coins", "gem"},
                                  {"gold_coin", "gem"},
                                  {"moving_platform", "lift"},
                                  {"Moving Platform", "lift"},
                                  {"MovingPlatform", "lift"},
                                  {"lever", "switch"},
                                  {"Teleporter", "portal"},
                                  {"trigger", "zone"},
                                  {"vines", "rope"},
                                  {"npc", "character"},
                                  {"breakable wall", "weak_wall"},
                                  {"conveyor_belt", "conveyor"},
                                  {"exit", "goal"},
                                  {"spike", "spikes"},
                                  {"big_crate", "crate"},
                                  {"chekpiont", "checkpoint"},
                                  {"goldenleaf", "golden_leaf"}});
}

TEST(Spelling, AFarFetchedGuessGivesWayToTheList) {
    for (const char* word : {"ladder", "spider", "plant", "", "_"})
        EXPECT_THAT(spelling_suggestion(word, kind_names()), testing::StartsWith("; the choices are")) << word;
}

TEST(Spelling, TyposLeadToTheCommand) {
    expect_guesses(
        {"play", "edit", "check", "fmt", "prove", "replay", "picture", "import", "schema"},
        {{"chek", "check"}, {"proof", "prove"}, {"replya", "replay"}, {"format", "fmt"}, {"pict", "picture"}});
}

}  // namespace
}  // namespace fox::test
