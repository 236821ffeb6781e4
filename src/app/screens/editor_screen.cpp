#include "app/screens/editor_screen.hpp"

#ifdef TUMBLEFOX_HAS_EDITOR

#include <fmt/format.h>

#include "app/cli/commands.hpp"
#include "app/menus/pages.hpp"
#include "editor/editor.hpp"
#include "editor/jobs/trial_work.hpp"
#include "formats/io/file_io.hpp"
#include "platform/letter_rasteriser.hpp"
#include "view/drawing/text_format.hpp"

namespace fox {
namespace {

// Shows the editor, and test-plays the level from within it.
class EditorScreen final : public Screen {
public:
    EditorScreen(AppContext& app, const EditorFolders& folders, LevelFileController level, bool is_from_command_line)
        : app_(app),
          letters_(app.data.font()),
          editor_(folders, app.data.font(),
                  {[&] { return app.platform.clipboard(); },
                   [&](const std::string& text) { app.platform.set_clipboard(text); }},
                  std::move(level),
                  [this](char32_t letter, int size_px) { return letters_.rasterise(letter, size_px); }),
          is_from_command_line_(is_from_command_line) {}

    void handle_ui_events(std::span<const UiEvent> events) override {
        for (const UiEvent& event : events) {
            if (!play_ || event.type == UiEvent::Type::move) editor_.queue_events({&event, 1});
        }
    }

    void handle(const MappedInputEvent& intent) override {
        // A pad cannot edit, but it must be able to get out.
        if (!play_ && intent.step == MenuStep::back && is_on_a_pad(intent.pressed)) editor_.state().leave();
        if (!play_) return;
        play_->handle(intent, true);
        if (intent.request == AppRequest::edit || intent.begins(InputAction::pause) || intent.pressed == "key:Escape")
            stop_playing();
    }

    void advance(double frame_s) override {
        if (play_) advance_play(frame_s);
        if (play_) return;
        editor_.advance(frame_s, app_.size_px);
        EditorState& editor = editor_.state();
        if (std::exchange(editor.is_done, false))
            leave_to(is_from_command_line_ ? ScreenRequest{QuitGame{}}
                                           : OpenTitle{LevelList::custom, editor.level.file()});
        if (!editor.test_play) return;
        editor_.release_input();
        editor.level.write_draft();
        editor.trail.clear();
        test_play_ = *std::exchange(editor.test_play, std::nullopt);
        start_playing();
    }

    DrawList draw() const override {
        if (!play_) return editor_.draw_list();
        FrameOptions frame = play_->frame_options(app_.size_px);
        frame.graphics = app_.settings().graphics;
        frame.keys = app_.key_names();
        if (frame.overlay) frame.overlay->times = app_.frame_times;
        frame.status = {test_play_.playback ? "The prover's run. F2 goes back to editing."
                                            : "F2 goes back to editing."};
        if (test_play_.bundle->level.needs_two_players && !test_play_.playback && !app_.players.has_second())
            frame.status.text += " " + how_to_join(app_);
        return play_->run().renderer().draw(play_->run().simulation(), frame);
    }

    WindowAndMusicState screen_output() const override {
        const LevelFileController& level = editor_.state().level;
        return {.title = fmt::format("{}{} - {} - Tumblefox", level.has_unsaved_work() ? "*" : "",
                                     level.file_or_default().filename().string(), play_ ? "Playing" : "Editing"),
                .music = play_ ? play_->music_file() : "",
                .music_volume = play_ ? play_->music_volume() : 1,
                .shows_pointer = !play_,
                .takes_text = !play_,
                .is_in_play = play_.has_value(),
                .sound_loops = play_ ? play_->sound_loops() : SoundList{}};
    }

    bool accepts_second_player() const override { return play_ && !test_play_.playback; }
    bool is_still() const override { return !play_ && editor_.is_idle(); }

    bool may_go_to(const ScreenRequest& next) override {
        if (std::exchange(may_leave_, false)) return true;
        if (play_) stop_playing();
        editor_.release_input();
        // A level that is dropped on the editor is opened for editing, not played. A picture or a tune is added to it.
        if (const auto* level = std::get_if<PlayLevelRequest>(&next)) {
            editor_.state().open(level->file);
        } else {
            editor_.state().level.leave([this, next] { leave_to(next); });
        }
        return false;
    }

private:
    void leave_to(const ScreenRequest& next) {
        may_leave_ = true;
        app_.screen_request = next;
    }

    // No sprites are preloaded, because the level uses those that the editor has been drawing.
    void start_playing() {
        Diagnostics diagnostics;
        auto loaded = DrawableLevel::create(test_play_.bundle, diagnostics);
        if (!loaded || !app_.platform.preload_sounds(*loaded->assets, loaded->bundle->art, diagnostics))
            return editor_.state().show_message(first_message(diagnostics, Severity::error), true);
        const bool can_be_stored = !test_play_.playback && !test_play_.spawn.hero_centre;
        play_.emplace(std::move(*loaded), PlayController::Loader{},
                      PlayController::Setup{test_play_.playback, test_play_.spawn, can_be_stored, true});
        play_->run().renderer().skip_title();
        play_->on_tick = [this](const Simulation& simulation) {
            const GameState& state = simulation.state();
            if (state.tick % 4 == 0 && state.outcome == Outcome::playing)
                editor_.state().trail.push_back(state.hero.motion.centre);
            has_respawned_ = has_respawned_ || simulation.reported(events::respawned);
            if (app_.on_tick) app_.on_tick(simulation);
        };
    }

    void advance_play(double frame_s) {
        app_.output.ticks += play_->advance(frame_s, {.rewind = true},
                                            app_.players.has_second() ? std::optional(AssistSettings{}) : std::nullopt);
        std::ranges::copy(play_->run().renderer().take_sounds(), std::back_inserter(app_.output.sounds));
        if (play_->is_over() || play_->has_celebrated()) return stop_playing();
        // Until the hero reaches a checkpoint, a death restarts the test where the author placed the hero.
        const bool has_checkpoint = play_->run().simulation().state().progress.checkpoint != no_entity;
        if (!std::exchange(has_respawned_, false) || has_checkpoint || !test_play_.spawn.hero_centre) return;
        app_.output.sounds.clear();
        start_playing();
    }

    // The editor's camera stays where it was, unless the hero has left the middle of its view.
    void stop_playing() {
        EditorCamera& camera = editor_.state().session().camera;
        const Vec2 hero = play_->run().simulation().state().hero.motion.centre;
        const Bounds seen = Bounds::around(camera.centre(), camera.view().visible().size() * 0.3);
        if (!seen.contains(hero) && !test_play_.playback)
            camera.look_at({hero.x, std::max(hero.y, test_play_.bundle->level.extent.min.y) + Camera::eye_height_m});
        if (play_->run().is_won() && !test_play_.playback) {
            const InputRecording& run = play_->run().recording();
            const bool is_kept = editor_.state().keep_win(*test_play_.bundle, run);
            editor_.state().show_message(fmt::format("Won in {}. {}", clock_text(ticks_of(run.spans)),
                                                     is_kept ? "F7 stores this as the level's run."
                                                     : run.spawn == RunStart{} && run.has_second_player()
                                                         ? "To store a win by two, set the level's \"players\" to 2."
                                                         : "Only a win from the start (Shift+F2) can be stored."));
        }
        app_.output.sounds.clear();
        play_.reset();
        editor_.wake();
    }

    AppContext& app_;
    LetterRasteriser letters_;
    Editor editor_;
    TestPlayRequest test_play_;
    std::optional<PlayController> play_;
    bool is_from_command_line_;
    bool has_respawned_ = false;
    bool may_leave_ = false;
};

}  // namespace

std::unique_ptr<Screen> editor_screen(AppContext& app, const OpenEditor& request, Diagnostics& diagnostics) {
    const PlayerFolders& player = app.profile.folders();
    const EditorFolders folders{app.data.assets(),
                                app.data.levels(),
                                player.custom_levels(),
                                player.drafts(),
                                request.is_from_command_line ? request.file : std::filesystem::path(),
                                player.data / "recent-levels.txt"};
    auto level = LevelFileController::open(folders, request.file, diagnostics);
    if (!level) return nullptr;
    if (request.centre) level->session().camera.look_at(*request.centre);
    app.menus.close_all();
    return std::make_unique<EditorScreen>(app, folders, std::move(*level), request.is_from_command_line);
}

void run_editor_trial(const std::filesystem::path& request_file) {
    Diagnostics ignored;
    run_trial(read_bytes(request_file, 2 * largest_file_bytes, ignored).value(),
              {[](const std::string& report) { print_to(stdout, report + '\n'); }, os::was_interrupted});
}

}  // namespace fox

#else

namespace fox {

std::unique_ptr<Screen> editor_screen(AppContext& /*app*/, const OpenEditor& request, Diagnostics& diagnostics) {
    diagnostics.error(SourceLocation::start_of(request.file.empty() ? "tumblefox" : request.file.string()),
                      "this Tumblefox was built without its editor, which needs Dear ImGui (libimgui-dev)");
    return nullptr;
}

void run_editor_trial(const std::filesystem::path& /*request_file*/) {}

}  // namespace fox

#endif
