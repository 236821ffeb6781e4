#pragma once

#include "app/file_watcher.hpp"
#include "app/input_latch.hpp"
#include "app/session.hpp"
#include "app/tick_pacer.hpp"
#include "platform/keys.hpp"

namespace fox {

// Play as the player meets it: pausing, the overlay's hold on time, reloading, and playing again.
// It is told of keys and of time, so it runs without a window too.
class PlayScreen {
public:
    // Reads a level afresh and readies the devices for it.
    using Loader = std::function<std::optional<Production>(const std::filesystem::path&, Diagnostics&)>;

    // With a playback, the player only watches.
    PlayScreen(Production production, Loader loader, const std::optional<Recording>& playback);

    void handle(const Happenings& happenings);
    // Returns the number of ticks that it ran.
    int advance(double frame_s);
    Frame frame(Vec2 size_px) const;

    bool is_finished() const { return finished_; }
    // The end card then offers the rest of the campaign, and is_finished() may mean that the player took it.
    void lead_on(bool may_be_skipped);
    bool wants_more() const { return wants_more_; }
    bool is_paused() const { return paused_; }
    std::string music_file() const;
    double music_volume() const;
    const Session& session() const { return *session_; }

    // The first run that was won or left for another room, or else the one that is going on.
    struct Result {
        Recording recording;
        std::string state_line;
    };
    Result result() const;
    // Called after every tick.
    std::function<void(const Simulation&)> on_tick;
    // What the last reloads had to say, for the terminal.
    std::string take_messages() { return std::exchange(messages_, {}); }

private:
    void handle(Request request);
    void set_paused(bool paused);
    void tick();
    std::optional<Production> load(const std::filesystem::path& level);
    void reload();
    void enter_next_room();

    std::unique_ptr<Session> session_;
    Loader loader_;
    std::optional<Playback> playback_;
    std::optional<Result> first_result_;
    FileWatcher watcher_;
    InputLatch latch_;
    TickPacer pacer_;
    std::optional<OverlayFigures> overlay_;
    Notice notice_;
    std::string messages_;
    double notice_left_s_ = 0;
    double until_watch_s_ = 0;
    double since_end_s_ = 0;
    double hit_stop_left_s_ = 0;
    int steps_asked_ = 0;
    bool paused_ = false;
    bool finished_ = false;
    bool leads_on_ = false;
    bool may_be_skipped_ = false;
    bool wants_more_ = false;
};

}  // namespace fox
