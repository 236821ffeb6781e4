#pragma once

#include "app/input_latch.hpp"
#include "app/intent.hpp"
#include "app/notice_board.hpp"
#include "app/overlay_switch.hpp"
#include "app/race.hpp"
#include "app/session.hpp"
#include "app/tick_pacer.hpp"
#include "formats/file_watcher.hpp"

namespace fox {

// A level in real time: pausing, rewinding, reloading, and a ghost alongside.
// It is told of intents and of time, so it runs without a window too.
class Play {
public:
    // Reads a level afresh and readies the devices for it. With none, files are not watched.
    using Loader = std::function<std::optional<Production>(const std::filesystem::path&, Diagnostics&)>;

    struct Setup {
        std::optional<Recording> playback;  // With one, the player only watches.
        Beginning beginning;
        bool is_recorded = false;  // So its recording must replay exactly.
        bool is_sudden = false;    // It does not open out from the hero.
    };

    Play(Production production, Loader loader, const Setup& setup);

    // Unless he is `in_control`, only directions and releases reach the fox: the rest is for a menu.
    void handle(const Intent& intent, bool in_control);
    void tap(Button button);
    // Returns the number of ticks that it ran.
    int advance(double frame_s, const Assists& assists);
    Frame frame(Vec2 size_px) const;

    void set_paused(bool paused);
    bool is_paused() const { return paused_; }
    // Nothing on the screen has changed for a while.
    bool is_still() const { return paused_ && notices_.is_still(); }
    bool is_over() const { return is_over_; }
    // He has won, and has had a moment to show it.
    bool has_cheered() const { return session_->is_won() && since_win_s_ > 1.4; }

    // These two say whether the level could be read.
    bool start_again();
    bool enter_next_room();
    bool is_in_the_lab() const { return is_in_the_lab_; }

    // Only before the first tick.
    void race_against(const Rival& rival);
    const std::optional<Race>& race() const { return race_; }
    void end_race();
    void tell(std::string text) { notices_.tell(std::move(text)); }

    std::string music_file() const;
    double music_volume() const;
    const Session& session() const { return *session_; }

    // The first run that was won or left for another room, or else the one that is going on.
    struct Result {
        Recording recording;
        std::string state_line;
    };
    Result result();

    // Called after every tick.
    std::function<void(const Simulation&)> on_tick;

    // What the last reloads had to say, for the terminal.
    std::string take_messages() { return std::exchange(messages_, {}); }

private:
    void tick(Input assists);
    void rewind(int ticks);
    void stop_rewinding();
    std::optional<Production> load(const std::filesystem::path& level, std::string word_if_clean);
    void reload();
    bool enter(const std::filesystem::path& level);

    std::unique_ptr<Session> session_;
    Loader loader_;
    std::optional<Playback> playback_;
    std::optional<Result> first_result_;
    std::optional<Race> race_;
    FileWatcher watcher_;
    InputLatch latch_;
    TickPacer pacer_;
    OverlaySwitch overlay_;
    std::optional<int> rewound_to_;  // The tick, while he is rewinding.
    NoticeBoard notices_;
    std::string messages_;
    double until_watch_s_ = 0;
    double since_win_s_ = 0;
    double hit_stop_left_s_ = 0;
    bool is_recorded_;
    bool is_in_the_lab_;
    bool holds_rewind_ = false;
    bool paused_ = false;
    bool is_over_ = false;
};

}  // namespace fox
