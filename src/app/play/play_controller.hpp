#pragma once

#include "app/input/button_toggles.hpp"
#include "app/input/mapped_input_event.hpp"
#include "app/play/fixed_timestep.hpp"
#include "app/play/ghost_race.hpp"
#include "app/play/level_run.hpp"
#include "app/play/physics_overlay_keys.hpp"
#include "app/play/play_status_line.hpp"
#include "formats/io/file_watcher.hpp"

namespace fox {

// Plays a level in real time, with pausing, rewinding, reloading and a ghost to race. The caller passes in intents and
// elapsed time, so it also runs without a window.
class PlayController {
public:
    // Reads a level from disk and preloads its assets. If the loader is empty, the level's files are not watched.
    using Loader = std::function<std::optional<DrawableLevel>(const std::filesystem::path&, Diagnostics&)>;

    struct Setup {
        std::optional<InputRecording> playback;  // If set, this is replayed and the player only watches.
        RunStart spawn;
        bool is_recorded = false;  // If true, the recording must replay exactly, even after a rewind.
        bool skips_iris = false;   // If true, the level appears at once, with no iris transition.
    };

    PlayController(DrawableLevel loaded, Loader loader, const Setup& setup);

    // Unless `in_control` is true, only directions and releases reach the hero. The other presses are for a menu.
    void handle(const MappedInputEvent& intent, bool in_control);
    // Presses the button for both players.
    void tap(Button button);
    // Returns the number of ticks that it ran. There is a second hero while `second_assists` is set.
    int advance(double frame_s, const AssistSettings& assists,
                const std::optional<AssistSettings>& second_assists = {});
    FrameOptions frame_options(Vec2 size_px) const;

    void set_paused(bool paused);
    bool is_paused() const { return paused_; }
    // Returns whether nothing on the screen has changed for a while.
    bool is_still() const { return paused_ && status_line_.is_still(); }
    bool is_over() const { return is_over_; }
    // Returns whether the hero has won and has had a moment to celebrate.
    bool has_celebrated() const { return run_->is_won() && since_win_s_ > 1.4; }

    // These two return whether the level could be read.
    bool start_again();
    bool enter_next_room();
    bool is_in_the_lab() const { return is_in_the_lab_; }

    // Call this only before the first tick.
    void race_against(const GhostRun& ghost);
    const std::optional<GhostRace>& race() const { return race_; }
    void end_race();
    void show_message(std::string text) { status_line_.show(std::move(text)); }

    std::string music_file() const;
    double music_volume() const;
    // Returns the effects that should be looping, which is none unless the game is moving forward.
    SoundList sound_loops() const;
    const LevelRun& run() const { return *run_; }

    // The first run that was won or left for another lab room, or else the current run.
    struct Result {
        InputRecording recording;
        std::string state_line;
    };
    Result result();

    // Called after every tick.
    std::function<void(const Simulation&)> on_tick;

    // Returns and clears the messages from recent reloads, for the terminal.
    std::string take_messages() { return std::exchange(messages_, {}); }

private:
    // What one player is pressing.
    struct Controls {
        InputBuffer buffer;
        ButtonToggles toggles;
        bool holds_rewind = false;
    };

    Input take_input_of(int player, const AssistSettings& assists);
    Input take_input(const AssistSettings& assists, const std::optional<AssistSettings>& second_assists);
    void forget_presses();
    void tick(Input input);
    void rewind(int ticks);
    void stop_rewinding();
    std::optional<DrawableLevel> load(const std::filesystem::path& level, std::string message_if_clean);
    void reload();
    bool enter(const std::filesystem::path& level);

    std::unique_ptr<LevelRun> run_;
    Loader loader_;
    std::optional<InputPlayback> playback_;
    std::optional<Result> first_result_;
    std::optional<GhostRace> race_;
    FileWatcher watcher_;
    std::array<Controls, most_players> controls_;
    FixedTimestep timestep_;
    PhysicsOverlayKeys overlay_;
    std::optional<int> rewound_to_;  // While the player is rewinding, this is the tick to rewind to.
    PlayStatusLine status_line_;
    std::string messages_;
    double until_watch_s_ = 0;
    double since_win_s_ = 0;
    double hit_stop_left_s_ = 0;
    bool is_recorded_;
    bool is_in_the_lab_;
    bool paused_ = false;
    bool is_over_ = false;
};

}  // namespace fox
