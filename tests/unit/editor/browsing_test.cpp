#include "editor/files/folder_listing.hpp"
#include "editor/panels/extra_letters.hpp"
#include "unit/editor/editor_fixture.hpp"

namespace fox::test {
namespace {

using Browsing = EditorFixture;

TEST_F(Browsing, AFolderListsItsFoldersAndOnlyTheFilesThatAreWanted) {
    for (const char* name : {"b.json", "A.JSON", "c.png", ".hidden.json", "gate.prefab.json"}) folder.write(name, "");
    std::filesystem::create_directory(folder.path() / "inner");
    const FolderListing listing = list_folder(folder.path(), ".json");
    EXPECT_THAT(listing.folders, testing::ElementsAre("inner"));
    EXPECT_THAT(listing.files, testing::ElementsAre("A.JSON", "b.json"));
    EXPECT_THAT(list_folder(folder.path() / "c.png", ".json").problem,
                testing::StartsWith("This folder cannot be read"));
}

TEST_F(Browsing, OpenedAndSavedLevelsAreRememberedWhileTheyExist) {
    folders.recent_levels = folder.path() / "data/recent-levels.txt";
    const auto other = folder.write("other.json", TestLevel{}.json());
    open(TestLevel{});
    open_file(other);
    open_file({});
    editor->level.save_as(folder.path() / "third.json");
    wait();
    open_file(file);
    EXPECT_THAT(recent_levels(folders.recent_levels), testing::ElementsAre(file, folder.path() / "third.json", other));
    std::filesystem::remove(other);
    EXPECT_EQ(recent_levels(folders.recent_levels).size(), 2U);
}

TEST_F(Browsing, ANewLevelKeepsTheIdThatItWasGivenWhenItIsFirstSaved) {
    open_file({});
    editor->edit([](EditSession& edited) {
        edited.change(level_entry, [](EditableJson& json) { json.set("id", R"("mine")"); });
    });
    editor->level.save_as(file);
    EXPECT_THAT(text_in(file), testing::HasSubstr(R"("id": "mine")"));
}

TEST_F(Browsing, AReloadIsOneMoreUndoStepAndKeepsCommentsAndLocks) {
    const std::string crate = object("crate", {20, 0});
    open(TestLevel{.objects = {"// Mine.\n" + crate}});
    const std::string first = text();
    session().set_locked(nth_object(0), true);
    place("gem", {8, 0});
    press("Ctrl+S");
    const std::string second = text();
    folder.write("level.json",
                 TestLevel{.objects = {"// Theirs.\n" + object("keg", {9, 0}), object("gem", {7, 0}), crate},
                           .more = R"("theme": "caves")"}
                     .json());
    wait();
    const std::string third = text();
    EXPECT_THAT(third, testing::AllOf(testing::HasSubstr("Theirs"), testing::Not(testing::HasSubstr("Mine"))));
    EXPECT_FALSE(editor->level.has_unsaved_work());
    EXPECT_THAT(session().locked(), testing::ElementsAre(nth_object(2)));
    for (const auto& [keys, expected] :
         {std::pair("Ctrl+Z", second), {"Ctrl+Z", first}, {"Ctrl+Y", second}, {"Ctrl+Y", third}}) {
        press(keys);
        EXPECT_EQ(text(), expected);
        EXPECT_EQ(shown().objects.size(), level().objects.size());
        EXPECT_EQ(editor->level.has_unsaved_work(), expected != third);
    }
}

TEST(PanelLetters, EveryLetterFitsInSixteenBitsAndComesBackUnchanged) {
    ExtraLetters letters;
    const std::string name = "Fox \u72d0 \U0001f98a \U00020bb7 \ue000 \u0627";
    const std::string shown = letters.to_imgui(name);
    EXPECT_EQ(letters.shown().size(), 5U);
    EXPECT_LE(letters.shown().rbegin()->first, 0xffffU);
    EXPECT_EQ(shown.find('\xf0'), std::string::npos);
    EXPECT_EQ(letters.from_imgui(shown), name);
}

}  // namespace
}  // namespace fox::test
