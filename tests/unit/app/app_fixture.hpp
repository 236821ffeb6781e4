#pragma once

#include <gmock/gmock.h>

#include "app/screens/level_screen.hpp"
#include "app/screens/screen_manager.hpp"
#include "app/screens/world_map_screen.hpp"
#include "platform/input/input_devices.hpp"
#include "support/test_run.hpp"

namespace fox::test {

// Returns a level with a checkpoint at x = 15, a golden leaf at 20, a gem at 23 and the goal at 40.
TestLevel short_level(std::string_view name);

// Writes a pack.json for the levels in campaign/WORLD/ and bonus/ under this folder. Eight leaves open a bonus level. A
// level with no id is named after its path, except for AppFixture's first level.
void write_campaign_manifest(const std::filesystem::path& levels);
// Does the same, and opens the campaign. Throws after an error.
std::shared_ptr<const PlayablePack> campaign_in(const std::filesystem::path& levels);

// Runs the whole game with no window, on a campaign of "First", "Second" and a bonus level. Tests drive it as a player
// would.
class AppFixture : public testing::Test, public PlatformServices {
protected:
    static constexpr const char* first_level = "data/levels/campaign/1-meadow/1-first-steps.json";
    static constexpr const char* first_key = "campaign/first-steps";

    AppFixture();

    // Starts the game. A game that is already running is dropped without quitting, as if it were killed.
    void start(const ScreenRequest& request = OpenTitle{});
    void start_first_level();
    std::filesystem::path write(const std::string& name, std::string_view text) const;

    void send_events(const InputEvents& events);
    void wait(double seconds);
    // Throws if the condition is not met within a minute of game time.
    void wait_until(const std::function<bool()>& condition);
    void ask(AppRequest request) { send_events({.requests = {request}}); }
    void key(const std::string& name, bool is_down) { send_events({{{"key:" + name, is_down ? 1.0 : 0.0}}}); }
    void press(const std::string& name);
    void hold_until(const std::string& name, const std::function<bool()>& condition);
    // Goes down the menu to each of these lines and chooses it.
    void choose(std::initializer_list<std::string_view> labels);
    // Holds a direction until the level is won, and waits until the results take presses.
    void win(const std::string& way = "Right");

    template <class T>
    const T* screen() const {
        return screens->is_over() ? nullptr : dynamic_cast<const T*>(&screens->screen());
    }
    const PlayController& play() const;
    const GameState& state() const { return play().run().simulation().state(); }
    double x() const { return state().hero.motion.centre.x; }
    MenuViewModel page() const { return app->menus.depth() > 0 ? app->menus.view_model() : MenuViewModel{}; }
    std::vector<std::string> labels() const;
    // Returns the value of one of the page's info lines, or nothing if there is no such line.
    std::string fact(std::string_view label) const;
    // Returns whether the frame has a sprite, such as "fox/collar.png". It does not look inside tiles.
    bool draws(std::string_view file_ending) const;
    WorldMapViewModel shown_map() const { return screen<WorldMapScreen>()->view_model(); }
    const LevelAchievements& record() const { return app->profile.save().record_of(first_key); }
    // Returns the first level's best time, on whichever version of the level it was set. Throws if there is none.
    CompletionTime best() const { return record().times_for("").earlier.value(); }

    bool preload_sprites(const UsedAssets& /*assets*/, Diagnostics& /*diagnostics*/) override { return true; }
    bool preload_sounds(const UsedAssets& /*assets*/, const ArtLibrary& /*art*/,
                        Diagnostics& /*diagnostics*/) override {
        return true;
    }
    std::string label_of(const ControlName& control) const override { return devices.label_of(control); }
    ControlName key_of(AppRequest shortcut) const override { return InputDevices::key_of(shortcut); }
    std::string clipboard() const override { return copied; }
    void set_clipboard(const std::string& text) override { copied = text; }

    TempFolder folder;
    PlayerFolders player{folder.path() / "share", folder.path() / "config"};
    // If true, each frame waits for its writes, so that no test depends on the speed of the disk.
    bool waits_for_writes = true;
    bool keeps_manifest = false;  // If false, each start writes the campaign's pack.json afresh.
    InputDevices devices;
    std::string copied;
    std::unique_ptr<AppContext> app;
    std::unique_ptr<ScreenManager> screens;

private:
    void create_app();
    void open_first_screen(const ScreenRequest& request);
};

}  // namespace fox::test
