#include "app/screens/editor_screen.hpp"

#ifdef TUMBLEFOX_HAS_EDITOR

#include <fmt/format.h>

#include "editor/editor.hpp"
#include "view/wording.hpp"

namespace fox {
namespace {

// The editor, and the level played from within it.
class EditorScreen final : public Screen {
public:
    EditorScreen(Lobby& lobby, const EditorFolders& folders, OpenLevel level, bool is_from_command_line)
        : lobby_(lobby),
          editor_(folders, lobby.data.font(),
                  {[&] { return lobby.devices.clipboard(); },
                   [&](const std::string& text) { lobby.devices.set_clipboard(text); }},
                  std::move(level)),
          is_from_command_line_(is_from_command_line) {}

    void handle_desk(std::span<const DeskEvent> events) override {
        for (const DeskEvent& event : events) {
            if (!play_ || event.type == DeskEvent::Type::move) editor_.take({&event, 1});
        }
    }

    void handle(const Intent& intent) override {
        // A pad cannot edit, but it must be able to get out.
        if (!play_ && intent.step == MenuStep::back && is_on_a_pad(intent.pressed)) editor_.desk().leave();
        if (!play_) return;
        play_->handle(intent, true);
        if (intent.request == Request::edit || intent.begins(Action::pause) || intent.pressed == "key:Escape")
            stop_playing();
    }

    void advance(double frame_s) override {
        if (play_) advance_play(frame_s);
        if (play_) return;
        editor_.advance(frame_s, lobby_.size_px);
        Desk& desk = editor_.desk();
        if (std::exchange(desk.is_done, false))
            go(is_from_command_line_ ? Destination{ToQuit{}} : ToTitle{Shelf::own, desk.level.file()});
        if (!desk.try_out) return;
        editor_.let_go();
        desk.level.keep_draft();
        desk.trail.clear();
        try_out_ = *std::exchange(desk.try_out, std::nullopt);
        start_playing();
    }

    DrawList draw() const override {
        if (!play_) return editor_.picture();
        Frame frame = play_->frame(lobby_.size_px);
        frame.looks = lobby_.settings().looks;
        frame.keys = lobby_.key_names();
        if (frame.overlay) frame.overlay->times = lobby_.times;
        frame.notice = {try_out_.playback ? "The prover's run. F2 goes back to editing." : "F2 goes back to editing."};
        return play_->session().stage().draw(play_->session().simulation(), frame);
    }

    Mood mood() const override {
        const OpenLevel& level = editor_.desk().level;
        return {.title = fmt::format("{}{} - {} - Tumblefox", level.has_unsaved_work() ? "*" : "",
                                     level.home().filename().string(), play_ ? "Playing" : "Editing"),
                .music = play_ ? play_->music_file() : "",
                .music_volume = play_ ? play_->music_volume() : 1,
                .shows_pointer = !play_,
                .takes_text = !play_,
                .is_in_play = play_.has_value()};
    }

    bool is_still() const override { return !play_ && editor_.is_still(); }

    bool may_go_to(const Destination& destination) override {
        if (std::exchange(is_let_go_, false)) return true;
        if (play_) stop_playing();
        editor_.let_go();
        // A level that is dropped on the editor is meant for it.
        if (const auto* level = std::get_if<ToLevel>(&destination)) {
            editor_.desk().open(level->file);
        } else {
            editor_.desk().level.leave([this, destination] { go(destination); });
        }
        return false;
    }

private:
    void go(const Destination& destination) {
        is_let_go_ = true;
        lobby_.destination = destination;
    }

    // Its pictures are those that the editor has been drawing, so none is read ahead.
    void start_playing() {
        Diagnostics diagnostics;
        auto production = Production::mount(try_out_.bundle, diagnostics);
        if (!production || !lobby_.devices.stock_sounds(*production->pickings, production->bundle->art, diagnostics))
            return editor_.desk().say(first_of(diagnostics, Severity::error), true);
        play_.emplace(std::move(*production), Play::Loader{},
                      Play::Setup{try_out_.playback, try_out_.beginning, false, true});
        play_->session().stage().skip_title();
        play_->on_tick = [this](const Simulation& simulation) {
            const State& state = simulation.state();
            if (state.tick % 4 == 0 && state.outcome == Outcome::playing)
                editor_.desk().trail.push_back(state.hero.motion.centre);
            has_respawned_ = has_respawned_ || simulation.reported(Event::Type::respawned);
            if (lobby_.on_tick) lobby_.on_tick(simulation);
        };
    }

    void advance_play(double frame_s) {
        lobby_.output.ticks += play_->advance(frame_s, {.rewind = true});
        std::ranges::copy(play_->session().stage().take_sounds(), std::back_inserter(lobby_.output.sounds));
        if (play_->is_over() || play_->has_cheered()) return stop_playing();
        // Until he has a checkpoint, a death brings him back to where he was put down.
        const bool has_checkpoint = play_->session().simulation().state().progress.checkpoint != no_thing;
        if (!std::exchange(has_respawned_, false) || has_checkpoint || !try_out_.beginning.hero_centre) return;
        lobby_.output.sounds.clear();
        start_playing();
    }

    // The editor stays where it was, unless he has run out of its sight.
    void stop_playing() {
        Lens& lens = editor_.desk().bench().lens;
        const Vec2 hero = play_->session().simulation().state().hero.motion.centre;
        const Bounds seen = Bounds::around(lens.centre(), lens.view().visible().size() * 0.3);
        if (!seen.contains(hero) && !try_out_.playback)
            lens.look_at({hero.x, std::max(hero.y, try_out_.bundle->level.extent.min.y) + Camera::eye_height_m});
        if (play_->session().is_won() && !try_out_.playback)
            editor_.desk().say(fmt::format("Won in {}.", clock_text(play_->session().simulation().state().tick)));
        lobby_.output.sounds.clear();
        play_.reset();
        editor_.wake();
    }

    Lobby& lobby_;
    Editor editor_;
    TryOut try_out_;
    std::optional<Play> play_;
    bool is_from_command_line_;
    bool has_respawned_ = false;
    bool is_let_go_ = false;
};

}  // namespace

std::unique_ptr<Screen> editor_screen(Lobby& lobby, const ToEditor& way, Diagnostics& diagnostics) {
    const PlayerFolders& own = lobby.profile.folders();
    const EditorFolders folders{lobby.data.assets(), lobby.data.levels(), own.own_levels(), own.drafts(),
                                way.is_from_command_line ? way.file : std::filesystem::path()};
    auto level = OpenLevel::open(folders, way.file, diagnostics);
    if (!level) return nullptr;
    if (way.centre) level->bench().lens.look_at(*way.centre);
    lobby.menus.close_all();
    return std::make_unique<EditorScreen>(lobby, folders, std::move(*level), way.is_from_command_line);
}

}  // namespace fox

#else

namespace fox {

std::unique_ptr<Screen> editor_screen(Lobby& /*lobby*/, const ToEditor& way, Diagnostics& diagnostics) {
    diagnostics.error(Place::start_of(way.file.empty() ? "tumblefox" : way.file.string()),
                      "this Tumblefox was built without its editor, which needs Dear ImGui (libimgui-dev)");
    return nullptr;
}

}  // namespace fox

#endif
