#pragma once

#include "app/data_folder.hpp"
#include "app/input/player_devices.hpp"
#include "app/menus/menu_stack.hpp"
#include "app/menus/thumbnails.hpp"
#include "app/profile/custom_levels.hpp"
#include "app/profile/playable_pack.hpp"
#include "app/profile/player_profile.hpp"
#include "app/screens/screen.hpp"
#include "core/diagnostics.hpp"
#include "core/input/bindings.hpp"
#include "platform/input/input_events.hpp"
#include "view/asset_collector.hpp"
#include "view/hud/touch_layout.hpp"

namespace fox {

// The services that screens need from the platform. Tests supply their own, so they need no window.
class PlatformServices {
public:
    virtual ~PlatformServices() = default;

    // Loads these sprites before they are needed. Other sprites are released, and loaded again if they are drawn.
    virtual bool preload_sprites(const UsedAssets& assets, Diagnostics& diagnostics) = 0;
    virtual bool preload_sounds(const UsedAssets& assets, const ArtLibrary& art, Diagnostics& diagnostics) = 0;
    // Returns the name to show the player for a key or button.
    virtual std::string label_of(const ControlName& control) const = 0;
    // Returns the key that has this shortcut's letter on the player's keyboard.
    virtual ControlName key_of(AppRequest shortcut) const = 0;
    virtual std::string clipboard() const = 0;
    virtual void set_clipboard(const std::string& text) = 0;
};

// The data and services that all screens share, and what they pass back to the main loop.
class AppContext {
public:
    // The menus take their art from `menu_bundle`, which may be any level. If this reports an error, the context must
    // not be used.
    AppContext(DataFolder data, PlayerFolders folders, PlatformServices& platform,
               std::shared_ptr<const LevelBundle> menu_bundle, Diagnostics& diagnostics);

    const ArtLibrary& art() const { return menu_bundle_->art; }
    std::string title_music() const { return art().music_file("title"); }
    const Settings& settings() const { return profile.settings(); }
    // Returns each action's key or button name on the device that the player last used.
    KeyNames key_names() const;
    // Outside play a touch screen shows no buttons, and a tap does the work of each.
    KeyNames key_names_outside_play() const;
    KeyNames second_key_names() const;
    // Returns nothing unless a second player has joined.
    std::optional<AssistSettings> second_assists() const;
    std::vector<int> pads_to_rumble() const;

    // Builds a level's renderer, and preloads its sprites and sounds. Returns nothing after an error.
    std::optional<DrawableLevel> load_level(std::shared_ptr<const LevelBundle> bundle, Diagnostics& diagnostics);
    std::optional<DrawableLevel> load_level(const std::filesystem::path& level, Diagnostics& diagnostics);

    // Returns the request that opens the campaign's level at this index.
    PlayLevelRequest campaign_request(int index) const { return PlayLevelRequest::in(campaign, index); }
    void play_custom_level(const CustomLevel& level);
    // The parts of a level's record that depend on the level's current version: its times and its ghost, and
    // whether its saved checkpoint still exists.
    struct RecordStatus {
        BestTimes times;
        bool can_resume = false;
        bool has_ghost = false;
    };
    // Loads the level if its record has a time or a checkpoint, so it is too slow to call every frame.
    RecordStatus record_status(const std::filesystem::path& level, std::string_view key);

private:
    std::shared_ptr<const LevelBundle> menu_bundle_;
    UsedAssets assets_;
    AssetCollector collector_;

public:
    DataFolder data;
    PlatformServices& platform;
    PlayerProfile profile;
    std::shared_ptr<const PlayablePack> campaign;
    Thumbnails thumbnails;
    MenuStack menus;
    TouchPainter touch_painter;

    Vec2 size_px{1280, 720};
    InputDevice device = InputDevice::keyboard;  // The one that the first player last used.
    PlayerDevices players;
    bool has_been_touched = false;
    OverlayStats::Times frame_times{};
    // Called after each tick of a level that is being played or watched.
    std::function<void(const Simulation&)> on_tick;
    // A screen sets this to ask for another screen.
    std::optional<ScreenRequest> screen_request;
    // The result of the first level that was left. `--record` writes it.
    std::optional<PlayController::Result> first_result;

    // What the screens have produced since the main loop last took it.
    struct Output {
        SoundList sounds;
        double rumble = 0;
        int ticks = 0;
        std::string messages;  // These are printed to the terminal.
    } output;
};

}  // namespace fox
