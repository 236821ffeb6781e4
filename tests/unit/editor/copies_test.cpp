#include <thread>

#include "unit/editor/editor_fixture.hpp"

namespace fox::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

// The game's own levels are in a folder that can be written, as they are in a checkout.
class Copies : public EditorFixture {
protected:
    Copies() {
        folders.shipped_levels = folder.path() / "shipped";
        for (const char* name : {"shipped", "own"}) fs::create_directory(folder.path() / name);
        folder.write("shipped/a.json", original);
    }

    void prove() {
        editor->prove();
        while (editor->is_proving()) {
            std::this_thread::yield();
            wait();
        }
        ASSERT_TRUE(editor->has_proof());
    }

    const std::string original = TestLevel{.objects = {object("goal", {8, 0})}}.json();
    const std::string with_a_picture = TestLevel{.more = R"("props": [{"type": "a.png", "at": [9, 0]}])"}.json();
    const std::string picture = text_in(folders.assets / "sprites/hud/icon.png");
    const fs::path shipped = folder.path() / "shipped/a.json";
    const fs::path copy = folders.custom_levels / "a.json";
};

TEST_F(Copies, AShippedLevelIsSavedAsOneCopyAmongTheAuthorsOwn) {
    open_file(shipped);
    EXPECT_THAT(editor->message.text, HasSubstr("Save makes a copy"));
    for (const double x : {12, 14}) {
        place("gem", {x, 0});
        press("Ctrl+S");
        EXPECT_EQ(text_in(copy), text());
    }
    EXPECT_EQ(text_in(shipped), original);
    EXPECT_FALSE(fs::exists(folders.custom_levels / "a-2.json"));
}

TEST_F(Copies, OnlyTheShippedLevelThatTheCommandNamesIsEditedInPlace) {
    folders.named_level = fs::relative(shipped);
    open_file(shipped);
    place("gem", {12, 0});
    press("Ctrl+S");
    EXPECT_EQ(text_in(shipped), text());

    const fs::path other = folder.write("shipped/b.json", original);
    editor->open(other);
    wait();
    place("gem", {12, 0});
    press("Ctrl+S");
    EXPECT_EQ(text_in(other), original);
    EXPECT_EQ(text_in(folders.custom_levels / "b.json"), text());
}

TEST_F(Copies, AShippedLevelIsSafeFromALinkADraftAndTheQuestionOnLeaving) {
    fs::create_symlink(shipped, file);
    open_file(file);
    place("gem", {12, 0});
    wait();
    open_file({});
    editor->level.answer(true);
    press("Ctrl+Q");
    editor->level.answer(true);
    EXPECT_TRUE(editor->is_done);
    EXPECT_EQ(text_in(shipped), original);
    EXPECT_THAT(text_in(copy), HasSubstr("gem"));
}

TEST_F(Copies, SaveAsReplacesALevelButNoShippedOneAndNoOtherSortOfFile) {
    open(TestLevel{});
    for (const fs::path& other : {shipped, folder.write("settings.json", R"({"version": 1, "music": 0.5})"),
                                  folder.write("list.json", "[1]"), folder.write("notes.json", "Some notes.")}) {
        const std::string before = text_in(other);
        editor->level.save_as(other);
        wait();
        EXPECT_THAT(editor->message.text, StartsWith("Not saved")) << other;
        EXPECT_EQ(text_in(other), before);
    }
    editor->level.save_as(folder.write("own/a.json", original));
    EXPECT_EQ(text_in(copy), text());
}

TEST_F(Copies, AnotherSortOfFileThatWasOpenedByMistakeIsNotSavedOver) {
    const std::string map = R"({"type":"map","layers":[]})";
    open(map);
    place("gem", {12, 0});
    press("Ctrl+S");
    EXPECT_EQ(text_in(file), map);
    EXPECT_EQ(text_in(folders.custom_levels / "level.json"), text());
}

TEST_F(Copies, AChangeOnDiskThatCannotBeReadIsNotSavedOverUnasked) {
    open(TestLevel{});
    const std::string bytes("\xff\0\0\x01", 4);
    folder.write("level.json", bytes);
    wait();
    EXPECT_THAT(editor->message.text, HasSubstr("cannot be read"));
    place("gem", {12, 0});
    press("Ctrl+S");
    EXPECT_EQ(editor->level.question(), Question::changed_on_disk);
    EXPECT_EQ(text_in(file), bytes);
}

TEST_F(Copies, ACopyLosesTheLevelsIdForGoodButKeepsThoseOfItsObjects) {
    open(TestLevel{.objects = {R"({"type": "gem", "id": "first", "at": [9, 0]})"}, .more = R"("id": "mine")"});
    editor->edit(
        [](EditSession& session) { session.change(level_entry, [](EditableJson& json) { json.set("par", "9"); }); });
    editor->level.save_as(file);
    editor->level.save_as(file / "no-folder.json");
    EXPECT_THAT(text(), HasSubstr("mine")) << "neither its own name nor a failed save makes a copy";
    editor->level.save_as(copy);
    EXPECT_FALSE(editor->level.has_unsaved_work());
    EXPECT_THAT(text_in(copy), testing::AllOf(Not(HasSubstr("mine")), HasSubstr("first")));
    press("Ctrl+Z");
    EXPECT_THAT(text(), testing::AllOf(Not(HasSubstr("mine")), Not(HasSubstr("par"))));
    EXPECT_THAT(text_in(file), HasSubstr("mine"));
}

TEST_F(Copies, APictureWhoseNameIsTakenGetsAnotherAndBothSurvive) {
    folder.write("a.png", picture);
    folder.write("own/a.png", "Another level's picture.");
    open(with_a_picture);
    press("Ctrl+A");
    press("Up");
    editor->level.save_as(copy);
    EXPECT_EQ(text_in(folders.custom_levels / "a.png"), "Another level's picture.");
    EXPECT_TRUE(text_in(folders.custom_levels / "a-2.png") == picture);
    EXPECT_THAT(text_in(copy), HasSubstr("a-2.png"));
    press("Ctrl+Z");
    EXPECT_EQ(level().scenery.props.at(0).name, "a-2.png");

    open_file(file);
    editor->level.save_as(folders.custom_levels / "b.json");
    EXPECT_THAT(text(), HasSubstr("a-2.png"));
    EXPECT_FALSE(fs::exists(folders.custom_levels / "a-3.png")) << "the same picture is not copied twice";
}

TEST_F(Copies, APictureThatOnlyAnUndoWouldNeedGoesWithTheCopy) {
    folder.write("a.png", picture);
    open(with_a_picture);
    editor->focus_entry({LevelSection::props, 0});
    press("Delete");
    editor->level.save_as(copy);
    press("Ctrl+Z");
    EXPECT_EQ(level().scenery.props.size(), 1U);
}

TEST_F(Copies, APictureThatCannotBeCopiedStopsTheSaveAndLeavesNothing) {
    fs::create_directory(folder.path() / "art");
    for (const char* name : {"a.png", "art/b.png"}) folder.write(name, picture);
    folder.write("own/art", "A file where the folder would go.");
    open(TestLevel{.more = R"("props": [{"type": "a.png", "at": [9, 0]}, {"type": "art/b.png", "at": [9, 0]}])"});
    editor->level.save_as(copy);
    wait();
    EXPECT_THAT(editor->message.text, HasSubstr("cannot copy the level's picture"));
    EXPECT_FALSE(fs::exists(copy) || fs::exists(folders.custom_levels / "a.png"));
    EXPECT_EQ(editor->level.file().filename(), "level.json");
}

TEST_F(Copies, AShippedLevelsRunIsStoredBesideTheCopy) {
    const fs::path shipped_run = folder.write("shipped/a.inputs", "90 right\n");
    open_file(shipped);
    prove();
    editor->save_proof();
    EXPECT_THAT(editor->message.text, HasSubstr("Save your own copy"));
    press("Ctrl+S");
    report();
    wait();
    ASSERT_TRUE(editor->has_proof());
    editor->save_proof();
    EXPECT_THAT(text_in(folders.custom_levels / "a.inputs"), StartsWith("#! fingerprint"));
    EXPECT_EQ(text_in(shipped_run), "90 right\n");

    place("crate", {7, 0});
    report();
    wait();
    EXPECT_FALSE(editor->has_proof());
}

TEST_F(Copies, AStoredRunReplacesARunButNoOtherSortOfFile) {
    folders.named_level = shipped;
    open_file(shipped);
    prove();
    const fs::path run = folder.write("shipped/a.inputs", "3 things to do\n");
    editor->save_proof();
    EXPECT_EQ(text_in(run), "3 things to do\n");
    folder.write("shipped/a.inputs", "#! checkpoint gone\n90 right jump # A leap.\n");
    editor->save_proof();
    EXPECT_THAT(text_in(run), StartsWith("#! fingerprint"));
}

}  // namespace
}  // namespace fox::test
