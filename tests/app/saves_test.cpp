#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

#include "sitting.hpp"

namespace fox::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

std::string text_in(const fs::path& file) {
    std::ifstream stream(file);
    return {std::istreambuf_iterator<char>(stream), {}};
}

// Counts in a level's deaths.
void count_one(Profile& profile) {
    profile.change_save([](Save& save) { ++save.levels["level"].deaths; });
}

class Saves : public Sitting {
protected:
    int stored_count() const {
        Profile profile(player);
        const int count = profile.save().record_of("level").deaths;
        EXPECT_THAT(profile.take_news(), testing::IsEmpty());
        return count;
    }

    fs::path slot = player.saves() / "slot-1.json";
};

TEST_F(Saves, QuittingInMidLevelResumesAtTheCheckpoint) {
    start_first_level();
    hold_until("Right", [&] { return x() > 30; });
    const int ticks = state().tick;
    ask(Request::close);
    start();
    choose({"Continue"});
    EXPECT_NEAR(x(), 15, 0.01);
    EXPECT_EQ(state().progress.gems, 1);
    win();
    EXPECT_GT(record().best->ticks, ticks + 300) << "both sittings count";
    EXPECT_FALSE(record().bookmark || record().best->is_assisted);
}

TEST_F(Saves, AKilledGameKeepsItsCheckpointAndItsLeafThroughAnEditOfTheLevel) {
    start_first_level();
    hold_until("Right", [&] { return x() > 21; });
    Sketch edited = short_level("First");
    edited.objects.insert(edited.objects.begin(), object("checkpoint", {9, 0}));
    write(first_level, edited.json());
    start_first_level();
    EXPECT_NEAR(x(), 15, 0.01);
    EXPECT_EQ(record().leaves.size(), 1U);
    press("Escape");
    choose({"Start again"});
    EXPECT_EQ(x(), 5);
    EXPECT_TRUE(record().bookmark) << "a slip in the menu loses nothing";
}

TEST_F(Saves, SlotsAreApartAndErasingAsksFirst) {
    start_first_level();
    win();
    start();
    choose({"Saves", "Slot 2"});
    EXPECT_FALSE(record().best);
    choose({"Slot 1", "Erase slot 1"});
    press("Return");
    EXPECT_TRUE(record().best);
    choose({"Erase slot 1", "Erase it"});
    start();
    EXPECT_EQ(labels().front(), "Play");
}

TEST_F(Saves, AnotherCopysChoiceOfSlotDoesNotMoveThisOnesProgress) {
    start_first_level();
    write("config/settings.json", R"({"version": 1, "slot": 2})");
    ask(Request::full_screen);
    win();
    EXPECT_TRUE(Profile(player).save_in(1).record_of(first_key).best);
}

TEST_F(Saves, ALevelWhoseFileNameIsNotUtf8IsKeptLikeAnyOther) {
    write("share/levels/caf\xe9.json", short_level("Mine").json());
    start();
    choose({"Your levels", "Mine"});
    win();
    EXPECT_TRUE(Profile(player).save().record_of("own/café").best);
}

TEST_F(Saves, ABestTimeGivesWayOnceItsLevelHasChanged) {
    start_first_level();
    win();
    const int ticks = record().best->ticks;
    write(first_level, Sketch{.objects = {object("goal", {70, 0})}}.json());
    wait(1);
    win();
    EXPECT_NEAR(record().best->ticks, ticks + 450 + 100, 30);
    EXPECT_FALSE(record().best->is_assisted);
}

TEST_F(Saves, KilledAtTwoHundredRandomMomentsOfSavingItLosesNothing) {
    Random random(1);
    int caught_writing = 0;
    for (int round = 0; round < 200; ++round) {
        std::array<int, 2> ends{};
        ASSERT_EQ(pipe(ends.data()), 0);
        const int before = stored_count();
        const pid_t child = fork();
        if (child == 0) {
            Profile profile(player);
            do count_one(profile);
            while (::write(ends[1], "+", 1) == 1);
            _exit(1);
        }
        close(ends[1]);
        char sign = 0;
        int saved = static_cast<int>(::read(ends[0], &sign, 1));
        usleep(random.below(5000));
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        while (::read(ends[0], &sign, 1) == 1) ++saved;
        close(ends[0]);
        caught_writing += std::distance(fs::directory_iterator(player.saves()), {}) > 2 ? 1 : 0;
        ASSERT_THAT(stored_count() - before, testing::AnyOf(saved, saved + 1));
    }
    EXPECT_GT(caught_writing, 0) << "no kill came between the start of a write and its end";
}

TEST_F(Saves, TwoRunningCopiesLoseNoneOfEachOthersProgress) {
    const pid_t child = fork();
    Profile profile(player);
    for (int times = 0; times < 100; ++times) count_one(profile);
    if (child == 0) _exit(0);
    waitpid(child, nullptr, 0);
    EXPECT_EQ(stored_count(), 200);
}

TEST_F(Saves, ADamagedOneIsSetAsideWithAMessageAndTheCopyBeforeItIsUsed) {
    Profile earlier(player);
    for (int times = 0; times < 3; ++times) count_one(earlier);
    const std::string torn = text_in(slot).substr(0, 40);
    write("share/saves/slot-1.json", torn);
    start_first_level();
    EXPECT_THAT(shell->news(), HasSubstr("slot-1.json is damaged, and is kept as slot-1.json.damaged-1"));
    win();
    EXPECT_EQ(text_in(slot.string() + ".damaged-1"), torn);
    EXPECT_EQ(stored_count(), 2);
}

TEST_F(Saves, FilesOfALaterVersionAreLeftAsTheyAre) {
    const std::string later = R"({"version": 2, "levels": 7})";
    for (const char* name : {"share/saves/slot-1.json", "config/settings.json"}) write(name, later);
    start_first_level();
    EXPECT_THAT(shell->news(), HasSubstr("is from a later Tumblefox"));
    ask(Request::full_screen);
    win();
    EXPECT_TRUE(record().best && lobby->settings().full_screen);
    EXPECT_FALSE(lobby->profile.is_all_saved() || fs::exists(player.ghosts()));
    ask(Request::close);
    EXPECT_EQ(text_in(slot), later);
    EXPECT_EQ(text_in(player.config / "settings.json"), later);
}

TEST_F(Saves, AFullDiskGetsAMessageAndWhatWasDoneIsSavedOnceThereIsRoom) {
    start_first_level();
    const std::string before = text_in(slot);
    rlimit room{};
    getrlimit(RLIMIT_FSIZE, &room);
    const rlimit full{20, room.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    win();
    setrlimit(RLIMIT_FSIZE, &room);
    static_cast<void>(std::signal(SIGXFSZ, handler));
    EXPECT_THAT(shell->news(), HasSubstr("slot-1.json was not saved"));
    EXPECT_EQ(text_in(slot), before);
    ask(Request::close);
    start();
    EXPECT_TRUE(record().best);
}

TEST_F(Saves, AFolderThatCannotBeWrittenGetsAMessageAndPlayGoesOn) {
    player.data = write("file", "") / "share";
    start_first_level();
    EXPECT_THAT(shell->news(), HasSubstr("was not saved"));
    win();
    choose({"Go on"});
    press("Return");
    EXPECT_EQ(play().session().bundle().level.name, "Second");
}

TEST_F(Saves, ThoseOfVersion1OpenWhole) {
    const fs::path fixtures = source_folder / "tests/fixtures/player-1";
    fs::copy(fixtures, folder.path(), fs::copy_options::recursive);
    Profile profile(player);
    const Bookmark bookmark{"checkpoint at 96.0, 4.0", {"gem at 12.0, 3.0", "high_leaf"}, {"gate"}, 2, {3100, true}};
    const Save save{
        {{first_key, {RunTime{7421}, false, {"attic", "golden_leaf at 88.5, -3.0"}, 61, 4, {}, "00c0ffee00c0ffee"}},
         {"campaign/1-meadow/2-rolling-hills", {.is_skipped = true, .leaves = {"high_leaf"}, .bookmark = bookmark}},
         {"own/山", {RunTime{900, true}}}},
        "campaign/1-meadow/2-rolling-hills"};
    Settings settings{true, false, false, {Looks::Quality::plain, 0.25, true, true},
                      true, false, 0.3,   0.7,
                      0.2,  false, 2,     {0.8, true, true, true, true}};
    settings.bindings.bind(Action::jump, 1, "key:Z");
    settings.bindings.bind(Action::shoot, 2, "pad:+righttrigger");
    EXPECT_EQ(profile.settings(), settings);
    EXPECT_EQ(profile.save(), save);
    EXPECT_THAT(profile.take_news(), testing::IsEmpty());
    profile.change_save([](Save&) {});
    profile.change_settings([](Settings&) {});
    profile.keep_all();
    EXPECT_EQ(Profile(player).settings(), settings);
    EXPECT_EQ(Profile(player).save(), save);
}

}  // namespace
}  // namespace fox::test
