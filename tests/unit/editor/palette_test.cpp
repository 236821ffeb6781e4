#include "unit/editor/editor_fixture.hpp"

namespace fox::test {
namespace {

class Palette : public EditorFixture {
protected:
    std::vector<std::string> found(std::string_view words) {
        std::vector<std::string> types;
        for (const auto* thumbnail : editor->thumbnails().find(words, LevelSection::objects))
            types.push_back(thumbnail->type);
        return types;
    }

    const std::string picture = text_in(folders.assets / "sprites/hud/icon.png");
    const std::string tune = text_in(folders.assets / "sounds/splash.ogg");
};

TEST_F(Palette, EveryKindIsFoundFirstByItsName) {
    open(TestLevel{});
    for (const EntityKind* kind : all_kinds()) EXPECT_EQ(found(kind->name()).at(0), kind->name());
    EXPECT_THAT(found("enemies"), testing::IsSupersetOf({"beetle", "hopper", "swooper"})) << "a group's name finds it";
}

TEST_F(Palette, ThingsAreFoundByWhatTheyDo) {
    open(TestLevel{});
    for (const auto& [words, type] : {std::pair("moving", "lift"),
                                      {"a moving platform", "lift"},
                                      {"Elevators", "lift"},
                                      {"teleport", "portal"},
                                      {"coins", "gem"},
                                      {"bomb", "keg"},
                                      {"flying enemy", "swooper"},
                                      {"ramp", "pipe"},
                                      {"pressure", "plate"},
                                      {"crumbles", "ledge"},
                                      {"NPC", "character"},
                                      {"gunpowder", "keg"}})
        EXPECT_EQ(found(words).at(0), type) << words;
    EXPECT_THAT(found("moving"), testing::Not(testing::Contains("door")));
    EXPECT_THAT(found("xyzzy"), testing::IsEmpty());
}

TEST_F(Palette, APictureIsCopiedBesideTheLevelListedAndPutDown) {
    const TempFolder elsewhere;
    folder.write("statue.png", picture + "another");
    open(TestLevel{});
    EXPECT_THAT(found("picture"), testing::ElementsAre("statue.png"));
    editor->add_picture(elsewhere.write("statue.png", picture));
    click({12, 0});
    EXPECT_EQ(level().scenery.props.at(0).name, "statue-2.png");
    EXPECT_EQ(text_in(folder.path() / "statue.png"), picture + "another");
    EXPECT_THAT(found("statue"), testing::IsSupersetOf({"statue.png", "statue-2.png"}));
}

TEST_F(Palette, ATuneIsCopiedBesideTheLevelAndGoesWithACopyOfIt) {
    const TempFolder elsewhere;
    open(TestLevel{});
    editor->open(elsewhere.write("mine.ogg", tune));
    EXPECT_EQ(text_in(level().scenery.music), tune);
    editor->level.save_as(folders.custom_levels / "copy.json");
    EXPECT_EQ(std::filesystem::path(level().scenery.music), folders.custom_levels / "mine.ogg");
}

TEST_F(Palette, AFileThatIsNoPictureOrTuneIsRefusedAndNotCopied) {
    const TempFolder elsewhere;
    open(TestLevel{});
    for (const char* name : {"bad.png", "bad.ogg"}) {
        editor->open(elsewhere.write(name, "words"));
        EXPECT_THAT(editor->message.text, testing::StartsWith(name + std::string(" cannot be used: ")));
        EXPECT_FALSE(std::filesystem::exists(folder.path() / name));
    }
    EXPECT_FALSE(editor->level.has_unsaved_work());
}

}  // namespace
}  // namespace fox::test
