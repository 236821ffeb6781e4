#include "unit/editor/editor_fixture.hpp"

namespace fox::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

class Drafts : public EditorFixture {
protected:
    // Starts an editor beside any others. Destroying it acts like killing its process.
    EditorState start_editor(const fs::path& level) { return {folders, {}, open_controller(level)}; }

    static void set_level_name(EditorState& instance, const std::string& name) {
        instance.edit([&](EditSession& session) {
            session.change(level_entry, [&](EditableJson& json) { json.set("name", json_string(name)); });
        });
        instance.advance(1, true);
    }

    // Returns the names of the levels whose drafts a new editor offers, dismissing each in turn.
    std::vector<std::string> offered_drafts(const fs::path& level) {
        std::vector<std::string> names;
        for (EditorState instance = start_editor(level); instance.level.question() == Question::recover;
             instance.level.cancel())
            names.push_back(EditableJson(instance.level.offered_draft().text).string("name"));
        return names;
    }
};

TEST_F(Drafts, TwoKilledEditorsOfOneFileOrOfNoneBothGetTheirWorkBack) {
    for (const fs::path& level : {fs::path(), folder.write("level.json", TestLevel{}.json())}) {
        {
            EditorState one = start_editor(level);
            EditorState other = start_editor(level);
            set_level_name(one, "One");
            set_level_name(other, "Other");
        }
        EXPECT_THAT(offered_drafts(level), UnorderedElementsAre("One", "Other")) << level;
    }
}

TEST_F(Drafts, ARunningEditorsWorkIsNotOfferedToAnotherNorRemovedByIt) {
    open(TestLevel{});
    set_level_name(*editor, "One");
    EXPECT_THAT(offered_drafts({}), ElementsAre());
    EditorState other = start_editor(file);
    EXPECT_EQ(other.level.question(), Question::none);
    set_level_name(other, "Other");
    other.level.save();
    editor.reset();
    EXPECT_THAT(offered_drafts(file), ElementsAre("One"));
}

TEST_F(Drafts, WorkThatOneEditorOffersOrHasTakenBackIsNotOfferedByAnother) {
    open(TestLevel{});
    set_level_name(*editor, "One");
    open_file(file);
    ASSERT_EQ(editor->level.question(), Question::recover);
    EXPECT_THAT(offered_drafts(file), ElementsAre());
    editor->level.answer(true);
    EXPECT_THAT(offered_drafts(file), ElementsAre());
    editor.reset();
    EXPECT_THAT(offered_drafts(file), ElementsAre("One"));
}

TEST_F(Drafts, WorkThatIsPutOffOutlastsNewEditsAndASave) {
    open(TestLevel{});
    set_level_name(*editor, "Old");
    open_file(file);
    editor->level.cancel();
    ASSERT_EQ(editor->level.question(), Question::none);
    set_level_name(*editor, "New");
    press("Ctrl+S");
    EXPECT_THAT(offered_drafts(file), ElementsAre("Old"));
}

TEST_F(Drafts, WorkThatIsTakenBackAndSavedLeavesNoFile) {
    open_file({});
    set_level_name(*editor, "One");
    open_file({});
    editor->level.answer(true);
    editor->level.save_as(file);
    EXPECT_THAT(text_in(file), HasSubstr("One"));
    EXPECT_TRUE(fs::is_empty(folders.drafts));
}

TEST_F(Drafts, UndoingEveryEditLeavesNoFile) {
    open(TestLevel{});
    set_level_name(*editor, "One");
    EXPECT_FALSE(fs::is_empty(folders.drafts));
    press("Ctrl+Z");
    wait();
    EXPECT_TRUE(fs::is_empty(folders.drafts));
}

TEST_F(Drafts, ARequestToQuitKeepsTheLastEditBeforeItAsks) {
    open(TestLevel{});
    editor->edit([](EditSession& session) {
        session.change(level_entry, [](EditableJson& json) { json.set("name", "\"Last\""); });
    });
    editor->leave();
    editor.reset();
    EXPECT_THAT(offered_drafts(file), ElementsAre("Last"));
}

TEST_F(Drafts, OneFromTheFirstReleaseIsOfferedAndAStrayFileDoesNotHideIt) {
    fs::create_directory(folders.drafts);
    folder.write("drafts/0000000000000000.json", "// Unsaved work: {\"file\": \"\", \"base\": \"0000000000000000\"}\n" +
                                                     TestLevel{.more = R"("name": "Old")"}.json());
    folder.write("drafts/0000000000000000-1.json", "Not a draft.");
    EXPECT_THAT(offered_drafts({}), ElementsAre("Old"));
}

}  // namespace
}  // namespace fox::test
