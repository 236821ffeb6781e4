#pragma once

#include "app/app_context.hpp"
#include "app/menus/results_page.hpp"
#include "app/play/show_me.hpp"
#include "app/profile/progress_recorder.hpp"

namespace fox {

// Plays a level, and shows its pause menu and its results.
class LevelScreen final : public Screen {
public:
    // If this reports an error, the screen must not be used.
    LevelScreen(AppContext& app, PlayLevelRequest request, Diagnostics& diagnostics);

    void handle(const MappedInputEvent& intent) override;
    void advance(double frame_s) override;
    DrawList draw() const override;
    WindowAndMusicState screen_output() const override;
    bool is_still() const override { return play_->is_still() && !show_me_; }
    bool accepts_recordings() const override { return true; }
    bool accepts_second_player() const override { return !is_watched() && !show_me_; }
    const PlayablePack* pack() const override { return request_.in_pack ? request_.in_pack->pack.get() : nullptr; }
    void leave() override;

    const PlayController& play() const { return *play_; }
    // This is set while the results are shown.
    const std::optional<Results>& results() const { return results_; }

private:
    bool is_watched() const { return request_.setup.playback.has_value(); }
    void handle_request(AppRequest request);
    void pause();
    void wait_for_second_player();
    bool needs_two_players() const { return play_->run().bundle().level.needs_two_players; }
    void start_again();
    void go_back();
    void go_on();
    void open_editor();
    std::optional<DrawableLevel> load(const std::filesystem::path& file, Diagnostics& diagnostics);
    void skip();
    void show_me();
    void race_file(const std::filesystem::path& file);
    void start_race();
    void start_time_trial();
    bool took_secret_exit() const { return play_->run().simulation().state().won_by_secret_exit(); }

    // These are defined in level_menus.cpp.
    MenuPage pause_page();
    MenuPage needs_two_page();
    void open_win_page();
    MenuPage win_page(const std::optional<MenuRow>& next, bool offers_time_trial);
    std::optional<MenuRow> next_level_row();
    void open_ghost_page();
    void add_exit_rows(MenuPage& page);

    AppContext& app_;
    PlayLevelRequest request_;
    ProgressRecorder recorder_;
    std::optional<PlayController> play_;
    std::optional<GhostRun> chosen_ghost_;  // If set, this is raced instead of the player's best run.
    DeathTracker death_tracker_;
    std::optional<ShowMeReplay> show_me_;
    bool has_stored_run_ = false;
    bool is_waiting_for_second_player_ = false;
    std::optional<Results> results_;
    // Losing focus pauses the player's own level with no menu, so that an author can watch edits arrive.
    bool is_paused_without_menu_ = false;
};

}  // namespace fox
