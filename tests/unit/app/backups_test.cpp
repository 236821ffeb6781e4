#include "formats/io/file_io.hpp"
#include "formats/player/backup_file.hpp"
#include "unit/app/app_fixture.hpp"

namespace fox::test {
namespace {

using testing::HasSubstr;

class Backups : public AppFixture {
protected:
    // Wins a level, exports, and starts again as a player who has no files.
    std::filesystem::path export_a_win() {
        start_first_level();
        win();
        app->profile.change_settings([](Settings& settings) { settings.music = 0.3; });
        start_again_at_the_title();
        choose({"Saves", "Export"});
        const std::filesystem::path exported = player.data / "tumblefox.foxsave";
        player = {folder.path() / "other-share", folder.path() / "other-config"};
        start();
        return exported;
    }
    void start_again_at_the_title() {
        app->screen_request = OpenTitle{};
        wait(0.1);
    }
    void drop(const std::filesystem::path& file) { send_events({.dropped_files = {file.string()}}); }
};

TEST_F(Backups, CarryWinsGhostsAndSettingsToAnotherPlayer) {
    drop(export_a_win());
    EXPECT_FALSE(record().is_won);
    choose({"Import it"});
    wait(1);
    start();
    EXPECT_TRUE(record().is_won);
    EXPECT_EQ(app->settings().music, 0.3);
    EXPECT_TRUE(app->record_status(folder.path() / first_level, first_key).has_ghost);
}

TEST_F(Backups, AskBeforeReplacingASlotAndLeaveTheOthers) {
    const auto backup = export_a_win();
    for (const int slot : {1, 2}) app->profile.replace(slot, {.last_level = "mine"});
    drop(backup);
    EXPECT_THAT(labels(), testing::ElementsAre("Keep mine", "Export mine first", "Import it"));
    choose({"Keep mine"});
    EXPECT_EQ(app->profile.save_in(1).last_level, "mine");
    drop(backup);
    choose({"Import it"});
    EXPECT_TRUE(record().is_won);
    EXPECT_EQ(app->profile.save_in(2).last_level, "mine");
}

TEST_F(Backups, ABadOneIsRefusedWithItsCause) {
    const std::array<std::pair<std::string, std::string>, 6> cases{{
        {backup_text({{"saves/slot-1.json", R"({"version": 2, "levels": {)"}}), "are damaged"},
        {backup_text({{"saves/slot-1.json", R"({"version": 99})"}}), "later version"},
        {backup_text({{"ghosts/slot-1/../../../escape.inputs", "1"}}), "not the name of a save"},
        {R"({"format": 2, "files": {}})", "later version"},
        {R"({"format": 1, "files": {"settings.json": 3}})", "the text of a file"},
        {short_level("A").json(), "not a backup"},
    }};
    for (const auto& [text, cause] : cases) {
        start();
        drop(write("bad.foxsave", text));
        EXPECT_THAT(std::string(screens->current_message()), HasSubstr(cause)) << text;
        EXPECT_EQ(app->menus.depth(), 1U);
    }
}

}  // namespace
}  // namespace fox::test
