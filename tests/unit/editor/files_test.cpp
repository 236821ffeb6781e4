#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <numeric>

#include "unit/editor/editor_fixture.hpp"

namespace fox::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;
using Files = EditorFixture;

std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

TEST_F(Files, OpeningAndSavingAShippedLevelChangesNoByte) {
    int levels = 0;
    for (const fs::path& shipped : fs::recursive_directory_iterator(folders.shipped_levels)) {
        if (shipped.extension() != ".json" || !is_a_level(shipped)) continue;
        open(text_in(shipped));
        fs::remove(file);
        editor->level.save();
        EXPECT_TRUE(text_in(file) == text_in(shipped)) << shipped;
        ++levels;
    }
    EXPECT_GE(levels, 25);
}

TEST_F(Files, MovingOneCrateChangesOneLine) {
    open(text_in(folders.shipped_levels / "campaign/1-meadow/1-first-steps.json"));
    const std::vector<std::string> before = lines_of(text_in(file));
    LevelEntryRef crate{LevelSection::objects};
    while (session().entry_index()[crate].type != "crate") ++crate.index;
    editor->focus_entry(crate);
    drag({session().camera.centre(), session().camera.centre() + Vec2{-2, 3}});
    press("Ctrl+S");
    const std::vector<std::string> after = lines_of(text_in(file));
    ASSERT_EQ(after.size(), before.size());
    EXPECT_EQ(std::inner_product(after.begin(), after.end(), before.begin(), 0, std::plus<>(), std::not_equal_to<>()),
              1);
}

TEST_F(Files, QuittingAsksOnlyIfThereIsUnsavedWork) {
    open(TestLevel{});
    press("Ctrl+Q");
    EXPECT_TRUE(editor->is_done);

    open(TestLevel{});
    for (const double x : {8, 10, 12}) place("gem", {x, 0});
    press("Ctrl+Z");
    press("Ctrl+Q");
    ASSERT_EQ(editor->level.question(), Question::unsaved);
    EXPECT_FALSE(editor->is_done);
    editor->level.cancel();
    for (const char* keys : {"Ctrl+Z", "Ctrl+Z", "Ctrl+Q"}) press(keys);
    EXPECT_TRUE(editor->is_done);
}

TEST_F(Files, WorkThatWasThrownAwayOrSavedIsNotOfferedBack) {
    for (const bool saves : {false, true}) {
        open(TestLevel{});
        place("gem", {8, 0});
        wait();
        press("Ctrl+Q");
        editor->level.answer(saves);
        wait();
        EXPECT_TRUE(editor->is_done);
        open_file(file);
        EXPECT_EQ(editor->level.question(), Question::none);
        EXPECT_EQ(level().objects.size(), saves ? 1U : 0U);
    }
}

TEST_F(Files, KilledWithUnsavedWorkItOffersThatBackEvenIfTheFileHasGone) {
    open(TestLevel{});
    place("gem", {8, 0});
    wait();
    const std::string work = text();
    open_file(file);
    EXPECT_EQ(editor->level.question(), Question::recover);
    fs::remove(file);
    open_file({});
    ASSERT_EQ(editor->level.question(), Question::recover);
    editor->level.answer(true);
    wait();
    EXPECT_TRUE(editor->level.has_unsaved_work());
    press("Ctrl+S");
    EXPECT_EQ(text_in(file), work);
}

TEST_F(Files, EveryDraftIsOfferedBeforeItGoes) {
    for (const fs::path& level : {fs::path(), file}) {
        open_file(level);
        place("gem", {8, 4});
        wait();
    }
    open_file({});
    EXPECT_EQ(editor->level.offered_draft().file, "");
    editor->level.answer(false);
    EXPECT_EQ(editor->level.offered_draft().file, file);
    editor->level.cancel();
    press("Ctrl+Q");
    open_file(file);
    EXPECT_EQ(editor->level.question(), Question::recover);
}

TEST_F(Files, RecoveredWorkDoesNotReplaceALaterChangeUnasked) {
    open(TestLevel{});
    place("gem", {8, 0});
    wait();
    open(TestLevel{.objects = {object("keg", {20, 0})}});
    editor->level.answer(true);
    EXPECT_EQ(editor->level.question(), Question::changed_on_disk);
    editor->level.cancel();
    wait();
    press("Ctrl+S");
    EXPECT_THAT(text_in(file), HasSubstr("keg"));
}

TEST_F(Files, ALevelsOwnPictureIsFoundOnceItIsThereAndGoesWithACopy) {
    open(TestLevel{.more = R"("props": [{"type": "art/a.png", "at": [9, 0]}])"});
    EXPECT_FALSE(report().bundle);
    fs::create_directory(folder.path() / "art");
    fs::copy_file(folders.assets / "sprites/hud/icon.png", folder.path() / "art/a.png");
    EXPECT_TRUE(report().bundle);
    editor->draw();
    editor->level.save_as(folders.custom_levels / "copy.json");
    EXPECT_TRUE(report().bundle);
}

TEST_F(Files, AFileThatIsMissingStartsAsAPlayableTemplate) {
    open_file(file);
    EXPECT_TRUE(report().bundle && report().findings.empty());
    EXPECT_FALSE(fs::exists(file));
    press("Ctrl+S");
    EXPECT_EQ(text_in(file), text_in(folders.assets / "template.json"));
    fs::remove(file);
    wait();
    EXPECT_TRUE(editor->level.has_unsaved_work());
}

TEST_F(Files, ARefusedSaveLeavesTheFileWholeSaysSoAndDoesNotQuit) {
    open(TestLevel{});
    place("gem", {8, 0});
    press("Ctrl+Q");
    rlimit room{};
    getrlimit(RLIMIT_FSIZE, &room);
    const rlimit full{20, room.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    editor->level.answer(true);
    setrlimit(RLIMIT_FSIZE, &room);
    static_cast<void>(std::signal(SIGXFSZ, handler));
    wait();
    EXPECT_THAT(editor->message.text, HasSubstr("Not saved"));
    EXPECT_EQ(text_in(file), TestLevel{}.json());
    EXPECT_FALSE(editor->is_done);
}

TEST_F(Files, KilledInTheMiddleOfASaveItLeavesTheFileWholeAndTheWorkToBeHad) {
    open(TestLevel{});
    place("gem", {8, 0});
    wait();
    report();
    const pid_t child = fork();
    if (child == 0) {
        const rlimit little{20, 20};
        const rlimit none{};
        setrlimit(RLIMIT_CORE, &none);
        setrlimit(RLIMIT_FSIZE, &little);  // Writing past it kills the process.
        editor->level.save();
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    ASSERT_TRUE(WIFSIGNALED(status));
    EXPECT_EQ(text_in(file), TestLevel{}.json());
    open_file(file);
    EXPECT_EQ(editor->level.question(), Question::recover);
}

TEST_F(Files, OneChangedOnDiskIsReloadedOrWithUnsavedWorkTheAuthorChooses) {
    const auto write_with = [&](const char* kind) {
        folder.write("level.json", TestLevel{.objects = {object(kind, {20, 0})}}.json());
    };
    open(TestLevel{});
    write_with("keg");
    wait();
    EXPECT_EQ(level().count_of("keg"), 1U);

    place("gem", {8, 0});
    write_with("crate");
    wait();
    ASSERT_EQ(editor->level.question(), Question::changed_on_disk);
    editor->level.answer(false);
    wait();
    EXPECT_EQ(level().objects.size(), 1U);

    place("gem", {8, 0});
    write_with("beetle");
    press("Ctrl+S");
    ASSERT_EQ(editor->level.question(), Question::changed_on_disk) << "saving looks too";
    EXPECT_THAT(text_in(file), HasSubstr("beetle"));
    editor->level.answer(true);
    EXPECT_THAT(text_in(file), testing::AllOf(HasSubstr("gem"), Not(HasSubstr("beetle"))));
}

TEST_F(Files, ALevelInAReadOnlyPlaceIsSavedAsACopyAmongTheAuthorsOwn) {
    const fs::path shipped = folder.path() / "shipped";
    for (const fs::path& place : {shipped, folders.custom_levels}) fs::create_directory(place);
    folder.write("own/a.json", "An older copy.");
    open_file(folder.write("shipped/a.json", TestLevel{}.json()));
    place("gem", {8, 0});
    report();
    for (const fs::path& place : {folder.path(), folders.custom_levels}) fs::permissions(place, fs::perms::all);
    fs::permissions(shipped, static_cast<fs::perms>(0555));
    // Nothing is read-only to root.
    constexpr uid_t nobody = 65534;
    const bool is_root = getuid() == 0 && setresuid(nobody, nobody, 0) == 0;
    editor->level.save();
    ASSERT_TRUE(!is_root || setresuid(0, 0, 0) == 0);
    fs::permissions(shipped, fs::perms::owner_all);
    EXPECT_EQ(text_in(shipped / "a.json"), TestLevel{}.json());
    EXPECT_EQ(text_in(folders.custom_levels / "a-2.json"), text());
    EXPECT_EQ(editor->level.file().filename(), "a-2.json");
}

}  // namespace
}  // namespace fox::test
