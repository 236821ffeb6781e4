#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

#include "platform/os/os.hpp"
#include "unit/app/app_fixture.hpp"

namespace fox::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

std::string text_in(const fs::path& file) {
    std::ifstream stream(file);
    return {std::istreambuf_iterator<char>(stream), {}};
}

// Adds one to a counter in the save and waits for the write. A level's death count serves as the counter.
void count_one(PlayerProfile& profile) {
    profile.change_save([](SaveData& save) { ++save.levels["level"].deaths; });
    profile.finish_writing();
}

class Saves : public AppFixture {
protected:
    int stored_count() const {
        PlayerProfile profile(player);
        const int count = profile.save().record_of("level").deaths;
        EXPECT_THAT(profile.take_messages(), testing::IsEmpty());
        return count;
    }

    fs::path slot = player.saves() / "slot-1.json";
};

TEST_F(Saves, QuittingInMidLevelResumesAtTheCheckpoint) {
    start_first_level();
    hold_until("Right", [&] { return x() > 30; });
    const int ticks = state().tick;
    ask(AppRequest::close);
    start();
    choose({"Continue"});
    EXPECT_NEAR(x(), 15, 0.01);
    EXPECT_EQ(state().progress.gems, 1);
    win();
    EXPECT_GT(best().ticks, ticks + 300) << "both sittings count";
    EXPECT_FALSE(record().saved_checkpoint || best().is_assisted);
}

TEST_F(Saves, AKilledGameKeepsItsCheckpointAndItsLeafThroughAnEditOfTheLevel) {
    start_first_level();
    hold_until("Right", [&] { return x() > 21; });
    TestLevel edited = short_level("First");
    edited.objects.insert(edited.objects.begin(), object("checkpoint", {9, 0}));
    write(first_level, edited.json());
    start_first_level();
    EXPECT_NEAR(x(), 15, 0.01);
    EXPECT_EQ(record().leaves.size(), 1U);
    press("Escape");
    choose({"Start again"});
    EXPECT_EQ(x(), 5);
    EXPECT_TRUE(record().saved_checkpoint) << "a slip in the menu loses nothing";
}

TEST_F(Saves, SlotsAreApartAndErasingAsksFirst) {
    start_first_level();
    win();
    start();
    choose({"Saves", "Slot 2"});
    EXPECT_FALSE(record().is_won);
    choose({"Slot 1", "Erase slot 1"});
    press("Return");
    EXPECT_TRUE(record().is_won);
    choose({"Erase slot 1", "Erase it"});
    start();
    EXPECT_EQ(labels().front(), "Play");
    EXPECT_FALSE(fs::exists(slot.string() + ".previous") || fs::exists(player.ghosts() / "slot-1"));
}

TEST_F(Saves, AnotherCopysChoiceOfSlotDoesNotMoveThisOnesProgress) {
    start_first_level();
    write("config/settings.json", R"({"version": 1, "slot": 2})");
    ask(AppRequest::full_screen);
    win();
    EXPECT_TRUE(PlayerProfile(player).save_in(1).record_of(first_key).is_won);
}

TEST_F(Saves, ALevelWhoseFileNameIsNotUtf8IsKeptLikeAnyOther) {
    write("share/levels/caf\xe9.json", short_level("Mine").json());
    start();
    choose({"Your levels", "Mine"});
    win();
    EXPECT_TRUE(PlayerProfile(player).save().record_of("own/café").is_won);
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
            PlayerProfile profile(player);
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
    PlayerProfile profile(player);
    for (int times = 0; times < 100; ++times) count_one(profile);
    if (child == 0) _exit(0);
    waitpid(child, nullptr, 0);
    EXPECT_EQ(stored_count(), 200);
}

TEST_F(Saves, ADamagedOneIsSetAsideWithAMessageAndTheCopyBeforeItIsUsed) {
    PlayerProfile earlier(player);
    for (int times = 0; times < 3; ++times) count_one(earlier);
    const std::string torn = text_in(slot).substr(0, 40);
    write("share/saves/slot-1.json", torn);
    start_first_level();
    EXPECT_THAT(screens->current_message(), HasSubstr("slot-1.json is damaged, and is kept as slot-1.json.damaged-1"));
    win();
    EXPECT_EQ(text_in(slot.string() + ".damaged-1"), torn);
    EXPECT_EQ(stored_count(), 2);
}

TEST_F(Saves, FilesOfALaterVersionAreLeftAsTheyAre) {
    const std::string later = R"({"version": 3, "levels": 7})";
    for (const char* name : {"share/saves/slot-1.json", "config/settings.json"}) write(name, later);
    start_first_level();
    EXPECT_THAT(screens->current_message(), HasSubstr("is from a later Tumblefox"));
    ask(AppRequest::full_screen);
    win();
    EXPECT_TRUE(record().is_won && app->settings().full_screen);
    EXPECT_FALSE(app->profile.is_all_saved() || fs::exists(player.ghosts()));
    ask(AppRequest::close);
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
    EXPECT_THAT(screens->current_message(), HasSubstr("slot-1.json was not saved"));
    EXPECT_EQ(text_in(slot), before);
    ask(AppRequest::close);
    start();
    EXPECT_TRUE(record().is_won);
}

TEST_F(Saves, AFolderThatCannotBeWrittenGetsAMessageAndPlayGoesOn) {
    player.data = write("file", "") / "share";
    start_first_level();
    EXPECT_THAT(screens->current_message(), HasSubstr("was not saved"));
    win();
    choose({"Go on"});
    press("Return");
    EXPECT_EQ(play().run().bundle().level.name, "Second");
}

TEST_F(Saves, PlayGoesOnWhileAWriteWaitsAndQuittingFinishesItAll) {
    start_first_level();
    const std::string before = text_in(slot);
    waits_for_writes = false;
    {
        const auto other_copy = os::FileLock::wait_for_folder(player.saves());
        win();
        choose({"Play again"});
        EXPECT_TRUE(record().is_won && play().race());
        EXPECT_FALSE(app->profile.is_all_saved() || fs::exists(player.ghosts()));
        EXPECT_EQ(text_in(slot), before);
        ask(AppRequest::full_screen);
    }
    const SaveData save = app->profile.save();
    const fs::path ghost = app->profile.best_run_file(first_key, play().run().recording().fingerprint);
    ask(AppRequest::close);
    EXPECT_EQ(PlayerProfile(player).save(), save);
    EXPECT_TRUE(PlayerProfile(player).settings().full_screen && fs::exists(ghost));
}

TEST_F(Saves, QueuedChangesAndAnErasureReachTheDiskInOrder) {
    PlayerProfile profile(player);
    const fs::path old_ghost = profile.best_run_file("old", "1");
    const fs::path new_ghost = profile.best_run_file("new", "1");
    fs::create_directories(player.saves());
    {
        const auto other_copy = os::FileLock::wait_for_folder(player.saves());
        profile.change_save([](SaveData& save) { save.levels["level"].deaths = 50; });
        profile.ghost_store().write(old_ghost, "1 left\n");
        profile.replace(1, {});
        EXPECT_FALSE(profile.ghost_store().exists(old_ghost));
        profile.ghost_store().write(new_ghost, "1 right\n");
        for (int digit = 1; digit <= 3; ++digit)
            profile.change_save([digit](SaveData& save) { (save.levels["level"].deaths *= 10) += digit; });
    }
    profile.write_all();
    EXPECT_EQ(profile.save().record_of("level").deaths, 123);
    EXPECT_EQ(stored_count(), 123);
    EXPECT_FALSE(fs::exists(old_ghost));
    EXPECT_EQ(text_in(new_ghost), "1 right\n");
}

TEST_F(Saves, ABadSettingCostsOnlyItselfAndTheOriginalIsKept) {
    const std::string text = "{\"version\": 1, \"slot\": 2,\n\"music\": 30, \"effects\": 0.5}";
    const fs::path file = write("config/settings.json", text);
    start();
    EXPECT_EQ(screens->current_message(),
              R"(settings.json, line 2: "music" must be from 0 to 1, not 30. The rest of the file is used.)");
    EXPECT_EQ(app->settings(), (Settings{.effects = 0.5, .slot = 2}));
    EXPECT_EQ(text_in(file), text) << "he may want to mend it";
    ask(AppRequest::full_screen);
    ask(AppRequest::close);
    EXPECT_EQ(text_in(file.string() + ".damaged-1"), text);
    EXPECT_EQ(PlayerProfile(player).settings(), (Settings{.full_screen = true, .effects = 0.5, .slot = 2}));
}

TEST_F(Saves, EveryKindOfBadSettingGetsAMessageAndSparesTheOthers) {
    for (const std::string bad :
         {R"("version": "one")", R"("timer": false)", R"("version": 1, "musik": 0)", R"("version": 1, "slot": 9)",
          R"("version": 1, "quality": "best")", R"("version": 1, "assists": 3)", R"("version": 1, "effects": 1)",
          R"("version": 1, "controls": {"jump": {"key": 5}})", R"("version": 1, "vsync": null)"}) {
        write("config/settings.json", R"({"effects": 0.5, )" + bad + "}");
        PlayerProfile profile(player);
        EXPECT_EQ(profile.settings(), Settings{.effects = 0.5}) << bad;
        EXPECT_THAT(profile.take_messages(), testing::ElementsAre(HasSubstr("The rest of the file is used"))) << bad;
    }
}

TEST_F(Saves, ABadValueInASaveCostsOnlyItselfAndMakesNoRecord) {
    const std::string text = R"({"version": "two", "last_level": 4, "levels": {
        "a": {"won": true, "gems": -1, "deaths": 3, "leaves": ["x", 7, {"type": "golden_leaf"}],
              "best": [{"ticks": -5, "fingerprint": "1"}, {"ticks": 90, "assisted": "no", "fingerprint": "2"}]},
        "b": 7,
        "c": {"won": "yes", "best": [{"ticks": 80, "fingerprint": "3"}], "bookmark": {"checkpoint": 1, "ticks": 5}},
        "d": {"bookmark": {"checkpoint": "here", "ticks": "long"}}}})";
    write("share/saves/slot-1.json", text);
    const SaveData rest{{{"a", {.is_won = true, .best = {{"2", {90, true}}}, .leaves = {ObjectRef{"x"}}, .deaths = 3}},
                         {"c", {.is_won = true, .best = {{"3", {80, false}}}}},
                         {"d", {.saved_checkpoint = SavedCheckpoint{.checkpoint = {"here"}, .time = {0, true}}}}}};
    PlayerProfile profile(player);
    EXPECT_EQ(profile.save(), rest);
    EXPECT_THAT(profile.take_messages(),
                testing::ElementsAre(HasSubstr("(and 10 more). The rest of the file is used")));
    profile.change_save([](SaveData&) {});
    profile.write_all();
    EXPECT_EQ(text_in(slot.string() + ".damaged-1"), text);
    EXPECT_EQ(PlayerProfile(player).save(), rest);
}

TEST_F(Saves, DeletedFilesDoNotComeBackFromTheirPreviousCopies) {
    for (const double music : {0.2, 0.4}) {
        PlayerProfile profile(player);
        count_one(profile);
        profile.change_settings([music](Settings& settings) { settings.music = music; });
        profile.write_all();
    }
    for (const fs::path& file : {slot, player.config / "settings.json"}) {
        ASSERT_TRUE(fs::exists(file.string() + ".previous"));
        fs::remove(file);
    }
    PlayerProfile profile(player);
    EXPECT_EQ(profile.settings(), Settings{});
    EXPECT_EQ(profile.save(), SaveData{});
    EXPECT_THAT(profile.take_messages(), testing::IsEmpty());
    count_one(profile);
    EXPECT_EQ(stored_count(), 1);
    EXPECT_THAT(text_in(slot.string() + ".previous.deleted-1"), HasSubstr(R"("deaths": 1)"));
    write("share/saves/slot-1.json", "{");
    EXPECT_EQ(PlayerProfile(player).save(), SaveData{}) << "nor when the new file is damaged";
}

}  // namespace
}  // namespace fox::test
