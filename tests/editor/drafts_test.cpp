#include "editing.hpp"

namespace fox::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

class Drafts : public Editing {
protected:
    // One that runs beside any others, and is killed at the end of its scope.
    Desk editor_of(const fs::path& level) { return {folders, {}, opened(level)}; }

    static void name_it(Desk& editor, const std::string& name) {
        editor.edit([&](Workbench& bench) {
            bench.change(the_level, [&](JsonText& json) { json.set("name", json_string(name)); });
        });
        editor.advance(1, true);
    }

    // The names of the levels that a fresh editor offers back, when each is put off.
    std::vector<std::string> offers_for(const fs::path& level) {
        std::vector<std::string> names;
        for (Desk editor = editor_of(level); editor.level.question() == Question::recover; editor.level.cancel())
            names.push_back(JsonText(editor.level.offered_draft().text).string("name"));
        return names;
    }
};

TEST_F(Drafts, TwoKilledEditorsOfOneFileOrOfNoneBothGetTheirWorkBack) {
    for (const fs::path& level : {fs::path(), folder.write("level.json", Sketch{}.json())}) {
        {
            Desk one = editor_of(level);
            Desk other = editor_of(level);
            name_it(one, "One");
            name_it(other, "Other");
        }
        EXPECT_THAT(offers_for(level), UnorderedElementsAre("One", "Other")) << level;
    }
}

TEST_F(Drafts, ARunningEditorsWorkIsNotOfferedToAnotherNorRemovedByIt) {
    open(Sketch{});
    name_it(*desk, "One");
    EXPECT_THAT(offers_for({}), ElementsAre());
    Desk other = editor_of(file);
    EXPECT_EQ(other.level.question(), Question::none);
    name_it(other, "Other");
    other.level.save();
    desk.reset();
    EXPECT_THAT(offers_for(file), ElementsAre("One"));
}

TEST_F(Drafts, WorkThatOneEditorOffersOrHasTakenBackIsNotOfferedByAnother) {
    open(Sketch{});
    name_it(*desk, "One");
    open_file(file);
    ASSERT_EQ(desk->level.question(), Question::recover);
    EXPECT_THAT(offers_for(file), ElementsAre());
    desk->level.answer(true);
    EXPECT_THAT(offers_for(file), ElementsAre());
    desk.reset();
    EXPECT_THAT(offers_for(file), ElementsAre("One"));
}

TEST_F(Drafts, WorkThatIsPutOffOutlastsNewEditsAndASave) {
    open(Sketch{});
    name_it(*desk, "Old");
    open_file(file);
    desk->level.cancel();
    ASSERT_EQ(desk->level.question(), Question::none);
    name_it(*desk, "New");
    press("Ctrl+S");
    EXPECT_THAT(offers_for(file), ElementsAre("Old"));
}

TEST_F(Drafts, WorkThatIsTakenBackAndSavedLeavesNoFile) {
    open_file({});
    name_it(*desk, "One");
    open_file({});
    desk->level.answer(true);
    desk->level.save_as(file);
    EXPECT_THAT(text_in(file), HasSubstr("One"));
    EXPECT_TRUE(fs::is_empty(folders.drafts));
}

TEST_F(Drafts, UndoingEveryEditLeavesNoFile) {
    open(Sketch{});
    name_it(*desk, "One");
    EXPECT_FALSE(fs::is_empty(folders.drafts));
    press("Ctrl+Z");
    wait();
    EXPECT_TRUE(fs::is_empty(folders.drafts));
}

TEST_F(Drafts, ARequestToQuitKeepsTheLastEditBeforeItAsks) {
    open(Sketch{});
    desk->edit([](Workbench& bench) { bench.change(the_level, [](JsonText& json) { json.set("name", "\"Last\""); }); });
    desk->leave();
    desk.reset();
    EXPECT_THAT(offers_for(file), ElementsAre("Last"));
}

TEST_F(Drafts, OneFromTheFirstReleaseIsOfferedAndAStrayFileDoesNotHideIt) {
    fs::create_directory(folders.drafts);
    folder.write("drafts/0000000000000000.json", "// Unsaved work: {\"file\": \"\", \"base\": \"0000000000000000\"}\n" +
                                                     Sketch{.more = R"("name": "Old")"}.json());
    folder.write("drafts/0000000000000000-1.json", "Not a draft.");
    EXPECT_THAT(offers_for({}), ElementsAre("Old"));
}

}  // namespace
}  // namespace fox::test
