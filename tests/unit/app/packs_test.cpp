#include <fmt/format.h>

#include "formats/pack/pack_export.hpp"
#include "unit/app/app_fixture.hpp"

namespace fox::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

class Packs : public AppFixture {
protected:
    // Writes a folder with the levels Gate, Brook and Hill, and a manifest of the levels given.
    fs::path write_pack(const std::string& name, std::string_view id, std::string_view levels = two_levels,
                        std::string_view more = "") const {
        for (const char* level : {"Gate", "Brook", "Hill"})
            write(fmt::format("{}/{}.json", name, level), short_level(level).json());
        return write(name + "/pack.json",
                     fmt::format(
                         R"({{"format": 1, "id": "{0}", "name": "Pack {0}", "author": "Ann", {1} "levels": [{2}]}})",
                         id, more, levels))
            .parent_path();
    }
    fs::path zipped(const fs::path& pack) const {
        const fs::path archive = pack.string() + ".foxpack";
        Diagnostics diagnostics;
        if (!export_pack(pack, archive, source_folder / "assets", diagnostics))
            throw std::runtime_error(diagnostics.report());
        fs::remove_all(pack);
        return archive;
    }
    void start_pack(const fs::path& pack) { start(OpenPackRequest{pack, OpenPackRequest::Purpose::play}); }
    std::string level_name() const { return play().run().bundle().level.name; }
    std::string focused() const { return labels().at(page().focus); }
    const LevelAchievements& record_of(std::string_view key) const { return app->profile.save().record_of(key); }
    const Sprite* first_picture() {
        for (int frame = 0; frame < 2; ++frame) {
            wait(1.0 / 60);
            app->thumbnails.finish();
        }
        return page().lines.front().picture;
    }

    static constexpr std::string_view two_levels =
        R"({"id": "gate", "file": "Gate.json"}, {"id": "brook", "file": "Brook.json"})";
};

TEST_F(Packs, AnArchiveIsPlayedToItsEndAndRemembered) {
    const fs::path archive = zipped(write_pack("walk", "walk"));
    start_pack(archive);
    EXPECT_EQ(level_name(), "Gate");
    win();
    choose({"Next level"});
    EXPECT_EQ(level_name(), "Brook");
    win();
    EXPECT_THAT(labels(), ElementsAre("Play again", "To the list", "Quit"));
    EXPECT_EQ(page().help, "That was the last level of Pack walk.");

    start_pack(archive);
    EXPECT_THAT(labels(), ElementsAre("Gate", "Brook", "Back"));
    EXPECT_THAT(page().lines[1].detail, HasSubstr("1 of 1 golden leaf"));
    choose({"Brook"});
    EXPECT_TRUE(play().race()) << "his ghost is found although the pack is unpacked somewhere else";
    EXPECT_FALSE(app->campaign->is_begun(app->profile.save()));
}

TEST_F(Packs, ALevelIsShutUntilTheOneBeforeIsPassed) {
    write_pack("share/levels/walk", "walk");
    start();
    choose({"Your levels", "Pack walk", "Brook"});
    EXPECT_EQ(page().lines[1].detail, "It opens when you have passed Gate.");
    choose({"Gate"});
    press("Escape");
    choose({"Assists", "Skip this level"});
    EXPECT_EQ(level_name(), "Brook");
    press("Escape");
    choose({"To the list"});
    EXPECT_EQ(focused(), "Brook");
    press("Escape");
    EXPECT_EQ(focused(), "Pack walk");
}

TEST_F(Packs, ProgressGoesByIdsAndStaysApart) {
    start_pack(write_pack("one", "campaign", R"({"id": "first-steps", "file": "Gate.json"})"));
    win();
    EXPECT_TRUE(record_of("pack/campaign/first-steps").is_won);
    EXPECT_FALSE(record().is_won);

    start_pack(write_pack("other", "other", R"({"id": "first-steps", "file": "Gate.json"})"));
    EXPECT_FALSE(play().race());

    start_pack(zipped(write_pack(
        "moved", "campaign", R"({"id": "new", "file": "Brook.json"}, {"id": "first-steps", "file": "Hill.json"})")));
    EXPECT_EQ(focused(), "Brook");
    EXPECT_NE(page().lines[1].value, "");
}

TEST_F(Packs, AMapBranchesAndJoins) {
    write("walk/map.json",
          R"({"w": {"name": "Woods", "sprite": "map/meadow", "spots": [[0, 0], [3, 2], [3, -2], [6, 0]]}})");
    const fs::path archive = zipped(write_pack("walk", "walk", R"({"id": "a", "file": "Gate.json", "world": "w"},
        {"id": "high", "file": "Hill.json", "world": "w"}, {"id": "low", "file": "Brook.json", "world": "w", "after": "a"},
        {"id": "end", "file": "Gate.json", "world": "w", "after": ["high", "low"]})",
                                               R"("map": "map.json",)"));
    const auto map = [&] { return screen<WorldMapScreen>()->view_model(); };
    start_pack(archive);
    win();
    choose({"Go on"});
    ASSERT_NE(screen<WorldMapScreen>(), nullptr);
    EXPECT_TRUE(map().levels[1].is_unlocked && map().levels[2].is_unlocked && !map().levels[3].is_unlocked);
    EXPECT_EQ(map().levels[3].remark, "It opens when you have passed Hill or Brook.");
    EXPECT_THAT(map().links, testing::IsSupersetOf({WorldMapLink{1, 3}, WorldMapLink{2, 3}}));
    press("Return");
    win();
    choose({"Go on"});
    wait(1);
    EXPECT_EQ(map().focus, 3) << "the fox follows the branch that he took";
    press("Return");
    win();
    choose({"Go on"});
    EXPECT_NE(screen<WorldMapScreen>(), nullptr) << "the ending belongs to the campaign";
    press("Escape");
    EXPECT_EQ(page().title, "Your levels");
}

TEST_F(Packs, ADroppedArchiveIsCopiedOnceAndListedWithAPicture) {
    const fs::path archive = zipped(write_pack("walk", "walk"));
    write("share/levels/walk.foxpack", "Another file of that name.");
    write("share/levels/walk-9.json", short_level("Mine").json());
    start();
    for (int drop = 0; drop < 2; ++drop) send_events({.dropped_files = {archive}});
    EXPECT_THAT(labels(), ElementsAre("walk.foxpack", "Pack walk", "Mine", "Make a new level", "Back"));
    EXPECT_EQ(focused(), "Pack walk");
    EXPECT_EQ(page().lines[1].detail, "A pack of 2 levels, by Ann");
    fs::remove(archive);
    fs::remove(player.custom_levels() / "walk.foxpack");
    wait(1.1);
    ASSERT_NE(first_picture(), nullptr);
    EXPECT_EQ(first_picture()->size_px, (Vec2{320, 180}));
}

TEST_F(Packs, ADamagedOneSaysWhyAndIsNotCopied) {
    start();
    send_events({.dropped_files = {write("bad.foxpack", "PK\3\4 and no more")}});
    EXPECT_THAT(page().body_text, HasSubstr("bad.foxpack:1:1: error: this pack is cut short"));
    EXPECT_FALSE(fs::exists(player.custom_levels() / "bad.foxpack"));
}

TEST_F(Packs, ALevelOfAnArchiveIsNotEdited) {
    start_pack(zipped(write_pack("walk", "walk")));
    ask(AppRequest::edit);
    EXPECT_THAT(screens->current_message(), HasSubstr("unzip its pack"));
    EXPECT_EQ(level_name(), "Gate");
}

TEST_F(Packs, ShowMeRefusesARunThatLastsADay) {
    write_pack("walk", "walk");
    write("walk/Gate.json", TestLevel{.objects = {object("spikes", {20, 0}), object("goal", {40, 0})}}.json());
    write("walk/Gate.inputs", "10000000 left\n");
    start_pack(zipped(folder.path() / "walk"));
    for (int deaths = 1; deaths <= 3; ++deaths) {
        hold_until("Right", [&] { return state().progress.deaths == deaths; });
        wait(2);
    }
    press("Escape");
    choose({"Show me"});
    EXPECT_EQ(screens->current_message(), "The stored run is too long to show.");
}

TEST_F(Packs, TheOpenListNoticesFilesAndKeepsItsFocus) {
    write("share/levels/m.json", short_level("Mine").json());
    start();
    choose({"Your levels"});
    write("share/levels/a.json", short_level("Arrival").json());
    write_pack("share/levels/b", "b");
    wait(1.1);
    EXPECT_THAT(labels(), ElementsAre("Arrival", "Pack b", "Mine", "Make a new level", "Back"));
    EXPECT_EQ(focused(), "Mine");
    fs::remove_all(player.custom_levels());
    wait(1.1);
    EXPECT_THAT(labels(), ElementsAre("Make a new level", "Back"));
}

TEST_F(Packs, ASubfolderIsListedAndItsLevelsLeadOn) {
    for (const char* name : {"1", "2"}) write(fmt::format("share/levels/set/{}.json", name), short_level(name).json());
    write("share/levels/1.json", short_level("Top").json());
    write("share/levels/art/statue.png", "");
    write("share/levels/gate.prefab.json", "{}");
    fs::create_directory_symlink(player.custom_levels(), player.custom_levels() / "set/ring");
    start();
    choose({"Your levels"});
    EXPECT_THAT(labels(), ElementsAre("Top", "set", "Make a new level", "Back"));
    choose({"set", "1"});
    win();
    choose({"Next level"});
    win();
    EXPECT_THAT(labels(), ElementsAre("Play again", "To the list", "Quit"));
    choose({"To the list"});
    EXPECT_TRUE(page().title == "set" && focused() == "2");
    EXPECT_TRUE(record_of("own/set/1").is_won && record_of("own/set/2").is_won && !record_of("own/1").is_won);
}

}  // namespace
}  // namespace fox::test
