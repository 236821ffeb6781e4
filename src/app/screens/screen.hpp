#pragma once

#include <filesystem>
#include <variant>

#include "app/input/mapped_input_event.hpp"
#include "app/play/play_controller.hpp"
#include "app/profile/playable_pack.hpp"
#include "core/sound_list.hpp"
#include "view/menus/cutscene.hpp"

namespace fox {

// What a screen wants from the window and the audio player.
struct WindowAndMusicState {
    std::string title = "Tumblefox";
    std::string music;  // `music` and `ambience` are paths of audio files.
    std::string ambience;
    double music_volume = 1;
    bool shows_pointer = true;
    bool takes_text = false;
    // If true, the screensaver is held off, because the desktop does not see a gamepad's presses.
    bool is_in_play = false;
    SoundList sound_loops;  // These effects loop for as long as they are listed.
};

// The types below are the requests with which a screen sends the player to another screen.

enum class LevelList { none, lab, custom };

// One level of a pack. While anything holds this, the pack stays unpacked.
struct PlaceInPack {
    std::shared_ptr<const PlayablePack> pack;
    int index = 0;

    const PlayablePack::Entry& entry() const { return pack->entries()[index]; }
};

struct OpenTitle {
    LevelList list = LevelList::none;     // The list of levels to open over the main menu.
    std::filesystem::path focused_level;  // The level or pack to focus in that list.
    std::optional<PlaceInPack> in_pack;   // If this is set, the pack's own list is opened on top.
};

struct OpenWorldMap {
    std::optional<int> passed_index;           // The level just passed, from which the fox leaps to the next.
    std::shared_ptr<const PlayablePack> pack;  // Null stands for the campaign.
    std::optional<int> focus;                  // The level to begin on, if none was just passed.
    bool by_secret_exit = false;
    bool is_first_pass = false;  // If this is true, the paths that the pass has opened are shown appearing.
};

struct OpenCutscene {
    Cutscene::Part part;
    OpenWorldMap after_ending;
};

struct PlayLevelRequest {
    std::filesystem::path file;
    std::string save_key;                // The key of the level's record. If it is empty, nothing is saved.
    std::optional<PlaceInPack> in_pack;  // This is set only for a level that is played as part of a pack.
    LevelList list = LevelList::none;
    std::filesystem::path ghost;
    PlayController::Setup setup;
    std::shared_ptr<const LevelBundle> bundle;  // This is set if the file has been read already.

    // A time trial begins at the level's start, and shows the timer.
    enum class Trial { none, against_stored_run, against_best_run, against_the_clock };
    Trial trial = Trial::none;

    static PlayLevelRequest in(const std::shared_ptr<const PlayablePack>& pack, int index) {
        return {pack->entries()[index].file, pack->entries()[index].save_key, PlaceInPack{pack, index}};
    }
    bool is_in_the_campaign() const { return in_pack && in_pack->pack->is_campaign(); }
    bool is_in_an_archive() const { return in_pack && in_pack->pack->files().unpacked; }
    // Returns whether the player may be the level's author, who edits it between runs.
    bool may_be_own_work() const { return !is_in_the_campaign() && !is_in_an_archive(); }
};

struct OpenPackRequest {
    enum class Purpose {
        show,  // Show its map, or the list of its levels.
        play,  // Play its first level if it is not yet begun, and otherwise show it.
        add    // Copy an archive to the player's levels, and show it in their list.
    };

    std::filesystem::path path;
    Purpose purpose = Purpose::show;
};

struct OpenEditor {
    std::filesystem::path file;  // This is empty for a new level.
    std::optional<Vec2> centre;
    // This is true for `tumblefox edit`. The file is then edited in place even if it is a shipped level, and leaving
    // the editor ends the program.
    bool is_from_command_line = false;
};

struct QuitGame {};

using ScreenRequest =
    std::variant<OpenTitle, OpenWorldMap, OpenCutscene, PlayLevelRequest, OpenPackRequest, OpenEditor, QuitGame>;

// One mode of the game, such as the title, the map or a level. ScreenManager runs one screen at a time.
class Screen {
public:
    virtual ~Screen() = default;

    // Receives a frame's raw keyboard and mouse events, before its intents.
    virtual void handle_ui_events(std::span<const UiEvent> /*events*/) {}
    virtual void handle(const MappedInputEvent& intent) = 0;
    virtual void advance(double frame_s) = 0;
    // The list refers to the screen, so paint it before the screen next changes.
    virtual DrawList draw() const = 0;
    virtual WindowAndMusicState screen_output() const = 0;
    // Returns whether the last frame is still correct, so that drawing can be skipped.
    virtual bool is_still() const { return false; }
    // Returns whether the screen can use an inputs file that is dropped on the window.
    virtual bool accepts_recordings() const { return false; }
    // Returns whether a second player could join in what the screen is playing.
    virtual bool accepts_second_player() const { return false; }
    // Returns whether the saves may be replaced now, which is when no level or map depends on them.
    virtual bool accepts_backups() const { return false; }
    // Returns whether the screen draws menus. If not, it cannot stay to show why the next screen failed to open.
    virtual bool shows_menus() const { return true; }
    // Returns whether the screen may be left now. A screen that must ask the player first returns false, and repeats
    // the request if the answer is yes.
    virtual bool may_go_to(const ScreenRequest& /*request*/) { return true; }
    // Returns the pack whose files the screen reads, if any, so that messages can name them as the player knows them.
    virtual const PlayablePack* pack() const { return nullptr; }
    // Called before another screen replaces this one, or the game ends.
    virtual void leave() {}
};

}  // namespace fox
