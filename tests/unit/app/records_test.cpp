#include <fmt/format.h>

#include <fstream>

#include "game/progress/shop.hpp"
#include "unit/app/app_fixture.hpp"
#include "view/drawing/text_format.hpp"

namespace fox::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;

std::string with_id(TestLevel level, std::string_view id) {
    level.more += fmt::format(R"({}"id": "{}")", level.more.empty() ? "" : ", ", id);
    return level.json();
}

// These tests check which records survive when levels change.
class Records : public AppFixture {
protected:
    WorldMapViewModel map() {
        start(OpenWorldMap{});
        return screen<WorldMapScreen>()->view_model();
    }
    void win_custom(std::string_view name) {
        start();
        choose({"Your levels", name});
        win();
    }
    // Returns the text beside a level in the list of custom levels.
    std::string listed(std::string_view name) {
        start();
        choose({"Your levels"});
        for (const MenuLine& line : page().lines) {
            if (line.label == name) return line.value;
        }
        throw std::runtime_error("it is not listed");
    }

    fs::path custom_folder = player.custom_levels();
};

TEST_F(Records, ATimeOnAnEarlierVersionIsShownBesideTheNewOne) {
    start_first_level();
    win();
    const CompletionTime first = best();
    EXPECT_EQ(fact("Earlier version"), "");
    write(first_level, TestLevel{.objects = {object("goal", {70, 0})}}.json());
    const WorldMapLevelInfo before = map().levels[0];
    EXPECT_TRUE(before.is_won && !before.times.current);
    EXPECT_EQ(before.times.earlier, first);
    EXPECT_EQ(before.gems_found, 0) << "it has no gems now";

    start_first_level();
    win();
    EXPECT_EQ(page().title, "You made it!");
    EXPECT_EQ(fact("Earlier version"), clock_text(first.ticks));
    const BestTimes times = map().levels[0].times;
    EXPECT_NEAR(times.current.value().ticks, first.ticks + 450, 30);
    EXPECT_EQ(times.earlier, first);

    write(first_level, short_level("First").json());
    EXPECT_EQ(map().levels[0].times.current, first) << "undoing the edit makes it the time to beat again";
}

TEST_F(Records, ARunThatIsResumedOnAnotherVersionCountsAsAssisted) {
    start_first_level();
    hold_until("Right", [&] { return x() > 16; });
    TestLevel edited = short_level("First");
    edited.objects.push_back(object("gem", {60, 0}));
    write(first_level, edited.json());
    EXPECT_TRUE(map().levels[0].can_resume);
    start_first_level();
    win();
    EXPECT_TRUE(best().is_assisted);
}

TEST_F(Records, TheMapOffersNoCheckpointThatIsGone) {
    start_first_level();
    hold_until("Right", [&] { return x() > 16; });
    write(first_level, TestLevel{.objects = {object("goal", {40, 0})}}.json());
    const WorldMapLevelInfo info = map().levels[0];
    EXPECT_FALSE(info.can_resume);
    EXPECT_THAT(info.remark, testing::EndsWith("to play"));
}

TEST_F(Records, AMovedOrRenamedLeafCountsOnce) {
    const std::string out_of_reach = object("golden_leaf", {60, 0});
    for (const auto& [x, id] : {std::pair{20.0, ""}, {22.0, ""}, {22.0, "a"}, {30.0, "a"}, {31.0, "b"}}) {
        write(first_level,
              TestLevel{.objects = {object("golden_leaf", {x, 0}, id), out_of_reach, object("goal", {40, 0})}}.json());
        const int shown = map().levels[0].leaves_found;
        EXPECT_EQ(shown, record().is_won ? 1 : 0) << x << id;
        start_first_level();
        win();
        EXPECT_EQ(record().leaves.size(), 1U) << x << id;
        EXPECT_EQ(map().levels[0].leaves_found, 1) << x << id;
    }
}

TEST_F(Records, WinsAndOpenLevelsOutlastRenamingAndInserting) {
    const fs::path campaign = folder.path() / "data/levels/campaign";
    write(first_level, with_id(short_level("First"), "one"));
    write("data/levels/campaign/1-meadow/2.json", with_id(short_level("Second"), "two"));
    start(OpenWorldMap{});
    press("Return");
    win();
    fs::remove_all(campaign);
    write(first_level, with_id(short_level("New"), "new"));
    write("data/levels/campaign/2-caves/a.json", with_id(short_level("Shut"), "shut"));
    write("data/levels/campaign/3-peaks/a.json", with_id(short_level("Also shut"), "also-shut"));
    write("data/levels/campaign/3-peaks/b.json", with_id(short_level("Second"), "two"));
    write("data/levels/campaign/3-peaks/c.json", with_id(short_level("First"), "one"));

    const WorldMapViewModel peaks = map();
    ASSERT_EQ(peaks.focus, 2) << "he is still on the level that he played last";
    EXPECT_TRUE(!peaks.levels[0].is_unlocked && peaks.levels[1].is_unlocked && peaks.levels[2].times.current);
    EXPECT_EQ(peaks.levels[2].leaves_found, 1);
    press("Up");
    EXPECT_FALSE(screen<WorldMapScreen>()->view_model().levels[0].is_won)
        << "the new level has only the old one's path";
    press("Down");
    press("Return");
    EXPECT_EQ(play().run().bundle().level.name, "Second") << "the map leads past the shut levels";
}

TEST_F(Records, ACustomLevelSharesNothingWithTheCampaignOrWithItsCopy) {
    write("share/levels/mine.json", with_id(short_level("Mine"), "first-steps"));
    win_custom("Mine");
    EXPECT_FALSE(record().is_won);
    write("share/levels/a copy.json", with_id(short_level("Copy"), "first-steps"));
    EXPECT_NE(listed("Mine"), "");
    EXPECT_EQ(listed("Copy"), "");
}

TEST_F(Records, ACustomLevelKeepsItsTimeAndGhostWhenItGetsAnIdAndIsThenRenamed) {
    write("share/levels/mine.json", short_level("Mine").json());
    win_custom("Mine");
    const std::string time = listed("Mine");
    ASSERT_NE(time, "");
    write("share/levels/mine.json", with_id(short_level("Mine"), "hill"));
    EXPECT_EQ(listed("Mine"), time);
    fs::rename(custom_folder / "mine.json", custom_folder / "renamed.json");
    write("share/levels/mine.json", short_level("Other").json());
    EXPECT_EQ(listed("Other"), "");
    EXPECT_EQ(listed("Mine"), time);
    choose({"Mine"});
    EXPECT_TRUE(play().race());
    write("share/levels/renamed.json", with_id({.more = R"("name": "Mine")"}, "hill"));
    EXPECT_EQ(listed("Mine"), "earlier " + time);
}

TEST(LevelIds, ABadOneIsIgnoredWithAWarning) {
    const auto complaints = [](const std::string& id) {
        return diagnostics_for(TestLevel{.objects = {object("goal", {40, 0})}, .more = R"("id": )" + id}.json());
    };
    EXPECT_EQ(complaints(R"("autumn-walk_2")"), "");
    for (const std::string& id :
         std::vector<std::string>{"7", R"("")", R"("../up")", R"("Big")", '"' + std::string(65, 'a') + '"'})
        EXPECT_THAT(complaints(id), testing::HasSubstr(R"(warning: the level's "id" is ignored)")) << id;
}

TEST(FileNames, ThatAreNotUtf8AreSpeltAsTheFirstReleaseDid) {
    EXPECT_EQ(file_name_to_utf8("山 \"1\""), "山 \"1\"");
    EXPECT_EQ(file_name_to_utf8("\x80 \"caf\xe9\" \x9f"), "€ \"café\" Ÿ");
}

// These tests open files that the first release wrote. In player-1-full, slot 1 has every level won and every leaf
// found, and slot 2 is midway.
class Version1 : public Records {
protected:
    void install(const char* fixture) const {
        fs::copy(source_folder / "tests/fixtures" / fixture, folder.path(), fs::copy_options::recursive);
    }
    void start_with_the_shipped_links() {
        keeps_manifest = true;
        fs::copy(source_folder / "levels/pack.json", folder.path() / "data/levels");
        fs::copy(source_folder / "levels/map.json", folder.path() / "data/levels");
        Diagnostics ignored;
        const Pack pack = load_manifest(source_folder / "levels", ignored).value();
        for (const PackLevel& entry : pack.levels) {
            TestLevel level{.more = fmt::format(R"("name": "{}")", entry.id)};
            for (int leaf = 1; leaf <= 3 && !entry.is_bonus; ++leaf)
                level.objects.push_back(object("golden_leaf", {10.0 * leaf, 0}, fmt::format("leaf-{}", leaf)));
            write("data/levels/" + entry.file, level.json());
        }
        start();
    }
    static std::string text_in(const fs::path& file) {
        std::ifstream stream(file);
        return {std::istreambuf_iterator<char>(stream), {}};
    }

    const ObjectRefs three_leaves{{"leaf-1"}, {"leaf-2"}, {"leaf-3"}};
};

TEST_F(Version1, EveryFieldOpensAndSurvivesBeingWritten) {
    install("player-1");
    PlayerProfile profile(player);
    const SavedCheckpoint checkpoint{.checkpoint = ObjectRef::at("checkpoint", {96, 4}),
                                     .collected = {ObjectRef::at("gem", {12, 3}), {"high_leaf"}},
                                     .latched = {ObjectRef{"gate"}},
                                     .deaths = 2,
                                     .time = {3100, true},
                                     .fingerprint = "c47080e4c1214354"};
    const SaveData save{
        {{first_key,
          {.is_open = true,
           .is_won = true,
           .best = {{"00c0ffee00c0ffee", {7421}}},
           .leaves = {{"attic"}, ObjectRef::at("golden_leaf", {88.5, -3})},
           .gems = 61,
           .deaths = 4}},
         {"campaign/rolling-hills",
          {.is_open = true, .is_skipped = true, .leaves = {ObjectRef{"high_leaf"}}, .saved_checkpoint = checkpoint}},
         {"campaign/orchard", {.is_open = true}},
         {"own/山", {.is_won = true, .best = {{"", {900, true}}}, .file = "山"}}},
        "campaign/rolling-hills"};
    Settings settings{true,
                      false,
                      false,
                      {GraphicsSettings::Quality::plain, 0.25, true, true},
                      true,
                      false,
                      0.3,
                      0.7,
                      0.2,
                      false,
                      1,
                      2,
                      {0.8, true, true, true, true}};
    settings.bindings.bind(InputAction::jump, 1, "key:Z");
    settings.bindings.bind(InputAction::shoot, 2, "pad:+righttrigger");
    settings.bindings.all[static_cast<size_t>(InputAction::grab)] = {"key:W", "", "pad:rightshoulder", ""};
    EXPECT_EQ(profile.settings(), settings);
    EXPECT_TRUE(profile.settings().graphics.zoom);
    EXPECT_EQ(profile.save(), save);
    profile.change_save([](SaveData&) {});
    profile.change_settings([](Settings&) {});
    profile.write_all();
    EXPECT_THAT(profile.take_messages(), testing::IsEmpty());
    EXPECT_EQ(PlayerProfile(player).settings(), settings);
    EXPECT_EQ(PlayerProfile(player).save(), save);
}

TEST_F(Version1, AFullSaveOpensWholeAndItsOriginalIsKept) {
    install("player-1-full");
    const fs::path slot = player.saves() / "slot-1.json";
    const std::string original = text_in(slot);
    PlayerProfile profile(player);
    const SaveData save = profile.save();
    ASSERT_EQ(save.levels.size(), 16U);
    int deaths = 0;
    for (const char* id : {"first-steps", "rolling-hills", "orchard", "windmill", "bank-shots", "river", "boulder-run",
                           "crusher-works", "long-slide", "high-winds", "last-bridges", "observatory",
                           "moonlight-tumble", "shooting-gallery", "thin-ice"}) {
        const LevelAchievements& record = save.record_of(std::string("campaign/") + id);
        // The fixture numbers the levels by their deaths. The last three are the bonus levels.
        EXPECT_EQ(record.deaths, ++deaths) << id;
        EXPECT_TRUE(record.is_won && record.is_open && record.gems > 0) << id;
        EXPECT_EQ(record.leaves, deaths <= 12 ? three_leaves : ObjectRefs{}) << id;
        ASSERT_EQ(record.best.size(), 1U) << id;
        const auto& [fingerprint, time] = *record.best.begin();
        EXPECT_EQ(time.is_assisted, deaths % 5 == 0) << id;
        if (deaths > 12) continue;
        const SavedCheckpoint& checkpoint = record.saved_checkpoint.value();
        EXPECT_EQ(checkpoint.fingerprint, fingerprint) << id;
        EXPECT_EQ(checkpoint.time.ticks, time.ticks / 4) << id;
        EXPECT_EQ(checkpoint.checkpoint.kind, "checkpoint") << id;
        EXPECT_THAT(checkpoint.collected, testing::IsSupersetOf(three_leaves)) << id;
    }
    EXPECT_EQ(save.last_level, "campaign/observatory");
    EXPECT_TRUE(save.record_of("own/copy").leaves.contains(ObjectRef::at("golden_leaf", {142.4, 7.7})));
    for (const char* key : {first_key, "own/copy"})
        EXPECT_TRUE(fs::exists(profile.best_run_file(key, "17ae77824e8bdd42"))) << key;

    profile.change_save([](SaveData&) {});
    profile.write_all();
    EXPECT_THAT(profile.take_messages(), testing::IsEmpty());
    EXPECT_EQ(PlayerProfile(player).save(), save);
    EXPECT_EQ(text_in(slot.string() + ".old-1"), original);
    EXPECT_THAT(text_in(slot), testing::Not(testing::HasSubstr(" at ")));
}

// This fails if a shipped level loses its id, or a leaf that a player may have found.
TEST_F(Version1, AFullSaveHasAllItsWinsAndLeavesInTheShippedCampaign) {
    install("player-1-full");
    const SaveData save = PlayerProfile(player).save();
    Diagnostics diagnostics;
    const auto campaign = PlayablePack::open(source_folder / "levels", PlayablePack::Role::campaign, diagnostics);
    ASSERT_NE(campaign, nullptr) << diagnostics.report();
    int wins = 0;
    int leaves = 0;
    for (const PlayablePack::Entry& entry : campaign->entries()) {
        wins += save.record_of(entry.save_key).is_won ? 1 : 0;
        leaves += entry.leaves_found(save);
    }
    EXPECT_EQ(wins, 15);
    EXPECT_EQ(leaves, 36);
}

// The levels are stand-ins with the shipped campaign's ids, links and leaves, so this does not depend on their layouts.
TEST_F(Version1, AFullSaveHasEveryLevelOpenAndContinuesAtTheFirstThatWasAdded) {
    install("player-1-full");
    start_with_the_shipped_links();
    const SaveData save = app->profile.save();
    for (int index = 0; index < std::ssize(app->campaign->entries()); ++index)
        EXPECT_TRUE(app->campaign->is_open(index, save)) << index;
    EXPECT_EQ(gems_in_purse(save), 1067);
    choose({"Continue"});
    wait(1);
    const WorldMapViewModel meadow = shown_map();
    EXPECT_EQ(meadow.levels[meadow.focus].name, "harvest-fair");
    EXPECT_EQ(meadow.leaves_found, 36);
    EXPECT_TRUE(meadow.is_world_won);
    press("Left");
    press("Left");
    EXPECT_EQ(shown_map().levels[shown_map().focus].times.earlier, CompletionTime{8541});
}

TEST_F(Version1, WhatWasOpenStaysOpenInARebuiltCampaign) {
    install("player-1-full");
    const TestLevel rebuilt{.objects = {object("golden_leaf", {1, 0}, "x"), object("golden_leaf", {2, 0}, "y"),
                                        object("golden_leaf", {3, 0}, "leaf-2")}};
    int number = 10;
    for (const char* id : {"new-1", "new-2", "boulder-run", "crusher-works", "orchard", "new-3", "bank-shots"})
        write(fmt::format("rebuilt/campaign/woods/{}.json", ++number), with_id(rebuilt, id));
    write("rebuilt/bonus/woods.json", with_id(rebuilt, "moonlight-tumble"));
    const auto campaign = campaign_in(folder.path() / "rebuilt");
    const SaveData save = PlayerProfile(player).save_in(2);
    std::vector<std::string> open;
    for (int index = 0; index < std::ssize(campaign->entries()); ++index) {
        if (campaign->is_open(index, save)) open.push_back(campaign->entries()[index].save_key.substr(9));
    }
    EXPECT_THAT(open, ElementsAre("new-1", "boulder-run", "orchard", "new-3", "bank-shots", "moonlight-tumble"));
    EXPECT_EQ(campaign->leaves_in("woods", save), 2);
    EXPECT_EQ(campaign->last_played(save), 0) << "the level that he played last is gone";
}

}  // namespace
}  // namespace fox::test
