#pragma once

#include "app/demonstration.hpp"
#include "app/lobby.hpp"
#include "app/scorekeeper.hpp"

namespace fox {

// A level, with its pause menu and its results.
class LevelScreen final : public Screen {
public:
    // After an error it must not be used.
    LevelScreen(Lobby& lobby, ToLevel way, Diagnostics& diagnostics);

    void handle(const Intent& intent) override;
    void advance(double frame_s) override;
    DrawList draw() const override;
    Mood mood() const override;
    bool is_still() const override { return play_->is_still() && !demonstration_; }
    bool takes_runs() const override { return true; }
    void leave() override;

    const Play& play() const { return *play_; }

private:
    bool is_watched() const { return way_.setup.playback.has_value(); }
    void handle_request(Request request);
    void pause();
    void start_again();
    void go_back();
    void go_on();
    void skip();
    void show_me();
    void race(const std::filesystem::path& run);
    void start_race();

    // In level_pages.cpp.
    Page pause_page();
    Page end_page();
    void open_ghosts();
    void add_ways_out(Page& page);

    Lobby& lobby_;
    ToLevel way_;
    Scorekeeper scorekeeper_;
    std::optional<Play> play_;
    std::optional<Rival> chosen_rival_;  // In place of his own best.
    Troubles troubles_;
    std::optional<Demonstration> demonstration_;
    bool has_stored_run_ = false;
    bool shows_results_ = false;
    bool is_set_aside_ = false;  // Paused with no menu, so that an author can watch his edits arrive.
};

}  // namespace fox
