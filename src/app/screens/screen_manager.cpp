#include "app/screens/screen_manager.hpp"

#include "app/menus/pages.hpp"
#include "app/profile/level_folder.hpp"
#include "app/screens/cutscene_screen.hpp"
#include "app/screens/editor_screen.hpp"
#include "app/screens/level_screen.hpp"
#include "app/screens/title_screen.hpp"
#include "app/screens/world_map_screen.hpp"
#include "formats/player/backup_file.hpp"
#include "platform/os/browser.hpp"
#include "view/drawing/painter.hpp"

namespace fox {
namespace {

constexpr double message_s = 7;

struct ScreenFactory {
    AppContext& app;
    Diagnostics& diagnostics;

    std::unique_ptr<Screen> with_paths_shown(std::unique_ptr<Screen> screen) const {
        if (screen->pack() != nullptr) screen->pack()->files().show_paths_in(diagnostics);
        return screen;
    }

    std::unique_ptr<Screen> operator()(const OpenTitle& request) const {
        return std::make_unique<TitleScreen>(app, request, diagnostics);
    }
    std::unique_ptr<Screen> operator()(const OpenWorldMap& request) const {
        if ((request.pack ? request.pack : app.campaign)->is_true_ending_due(app.profile.save()))
            return (*this)(OpenCutscene{Cutscene::Part::ending, request});
        return with_paths_shown(std::make_unique<WorldMapScreen>(app, request, diagnostics));
    }
    std::unique_ptr<Screen> operator()(const OpenCutscene& request) const {
        return std::make_unique<CutsceneScreen>(app, request, diagnostics);
    }
    std::unique_ptr<Screen> operator()(const PlayLevelRequest& request) const {
        return with_paths_shown(std::make_unique<LevelScreen>(app, request, diagnostics));
    }
    std::unique_ptr<Screen> operator()(const OpenPackRequest& request) const {
        using Purpose = OpenPackRequest::Purpose;
        const auto pack = PlayablePack::open(request.path, PlayablePack::Role::custom, diagnostics);
        if (!pack) return nullptr;
        if (request.purpose == Purpose::add && pack->files().unpacked) {
            const auto copy = add_pack_to_folder(request.path, app.profile.folders().custom_levels(), diagnostics);
            if (copy && browser::is_present) return (*this)(OpenPackRequest{*copy, Purpose::play});
            return copy ? (*this)(OpenTitle{LevelList::custom, *copy}) : nullptr;
        }
        const SaveData& save = app.profile.save();
        const int index = pack->last_played(save);
        if (request.purpose == Purpose::play && !pack->is_begun(save) && pack->is_open(index, save))
            return (*this)(PlayLevelRequest::in(pack, index));
        if (pack->has_map()) return (*this)(OpenWorldMap{.pack = pack});
        const LevelList list = request.path == app.data.levels_for_two() ? LevelList::none : LevelList::custom;
        return (*this)(OpenTitle{list, request.path, PlaceInPack{pack, index}});
    }
    std::unique_ptr<Screen> operator()(const OpenEditor& request) const {
        return editor_screen(app, request, diagnostics);
    }
    std::unique_ptr<Screen> operator()(const QuitGame& /*request*/) const { return nullptr; }
};

MenuPage open_error_page(AppContext& app, const ScreenRequest& request, const std::string& error) {
    MenuPage page{{.board = MenuViewModel::Board::wide, .title = "That cannot be opened", .body_text = "\n" + error}};
    page.add("Back", [&app] { app.menus.close(); });
    if (const auto* level = std::get_if<PlayLevelRequest>(&request); level != nullptr && level->may_be_own_work())
        page.add("Mend it in the editor", [&app, file = level->file] { app.screen_request = OpenEditor{file}; });
    return page;
}

}  // namespace

bool ScreenManager::go_to(const ScreenRequest& request, Diagnostics& diagnostics) {
    if (screen_) screen_->leave();
    auto next = std::visit(ScreenFactory{app_, diagnostics}, request);
    if (diagnostics.errors() > 0) return false;
    screen_ = std::move(next);
    input_mapper_.stop_repeating();
    if (is_over()) {
        app_.menus.close_all();
        app_.profile.write_all();
        advance_messages(0);
    } else {
        for (int player = 0; player < most_players; ++player) screen_->handle(input_mapper_.held_directions(player));
    }
    return true;
}

void ScreenManager::handle_screen_request() {
    const auto request = std::exchange(app_.screen_request, std::nullopt);
    if (!request || !screen_->may_go_to(*request)) return;
    Diagnostics diagnostics;
    const bool has_gone = go_to(*request, diagnostics);
    app_.output.messages += diagnostics.report();
    if (has_gone) return;
    if (Diagnostics more, none; !screen_->shows_menus() && !go_to(OpenTitle{}, more)) go_to(QuitGame{}, none);
    if (!is_over())
        app_.menus.open([&app = app_, wanted = *request, error = first_message(diagnostics, Severity::error)] {
            return open_error_page(app, wanted, error);
        });
}

void ScreenManager::handle(const MappedInputEvent& intent) {
    const std::filesystem::path dropped = intent.dropped_file;
    if (intent.request == AppRequest::close) {
        app_.screen_request = QuitGame{};
    } else if (intent.request == AppRequest::full_screen && !app_.menus.is_awaiting_binding()) {
        app_.profile.change_settings(
            [wanted = !app_.settings().full_screen](Settings& settings) { settings.full_screen = wanted; });
    } else if (dropped.extension() == backup_extension) {
        if (screen_->accepts_backups()) return offer_to_import(app_, dropped);
        app_.profile.add_message("To import that backup, go to the title and drop it there.");
    } else if (names_a_pack(dropped)) {
        app_.screen_request = OpenPackRequest{dropped, OpenPackRequest::Purpose::add};
    } else if (!dropped.empty() && dropped.extension() != ".inputs") {
        app_.screen_request = PlayLevelRequest{dropped};
    } else if (!dropped.empty() && !screen_->accepts_recordings()) {
        app_.profile.add_message("To race that run, start its level and drop it there.");
    } else {
        screen_->handle(intent);
    }
}

PlayerDevices::Joining ScreenManager::joining() const {
    using enum PlayerDevices::Joining;
    if (app_.menus.depth() > 0) return app_.menus.view_model().invites_second_player ? invited : closed;
    return screen_->accepts_second_player() ? in_play : closed;
}

void ScreenManager::advance_messages(double frame_s) {
    for (std::string& sentence : app_.profile.take_messages()) {
        if (std::ranges::count(messages_, sentence) > 0) continue;
        app_.output.messages += "tumblefox: " + sentence + "\n";
        messages_.push_back(std::move(sentence));
    }
    if (messages_.empty()) return;
    since_change_s_ = 0;
    message_shown_s_ += std::min(frame_s, FixedTimestep::stall_s);
    if (message_shown_s_ < message_s) return;
    messages_.pop_front();
    message_shown_s_ = 0;
}

void ScreenManager::advance(InputEvents events, double frame_s) {
    for (const std::string& sentence : events.messages) app_.profile.add_message(sentence);
    if (!events.fingers.empty() || !touch_input_.held().empty()) {
        app_.has_been_touched = true;
        touch_input_.interpret(events, {app_.size_px, app_.settings()}, screen_->screen_output().is_in_play);
    }
    const std::vector<MappedInputEvent> intents = input_mapper_.interpret(
        events, app_.settings(), frame_s, events.changes.empty() ? PlayerDevices::Joining::closed : joining());
    if (!std::exchange(had_second_player_, app_.players.has_second()) && had_second_player_)
        app_.profile.add_message("Player 2 has joined. " + second_players_help(app_));
    app_.device = input_mapper_.device();
    since_change_s_ = intents.empty() ? since_change_s_ + frame_s : 0;
    handle_screen_request();
    if (!is_over()) screen_->handle_ui_events(events.ui_events);
    for (const MappedInputEvent& intent : intents) {
        if (is_over()) return;
        handle(intent);
        handle_screen_request();
    }
    if (is_over()) return;
    // Without this, the last frame before the screen becomes still would never be drawn.
    if (!screen_->is_still()) since_change_s_ = 0;
    screen_->advance(frame_s);
    app_.menus.advance(std::min(frame_s, FixedTimestep::stall_s));
    if (std::exchange(menu_depth_, app_.menus.depth()) != app_.menus.depth()) input_mapper_.stop_repeating();
    app_.profile.advance(frame_s);
    std::ranges::copy(app_.menus.take_sounds(), std::back_inserter(app_.output.sounds));
    advance_messages(frame_s);
}

bool ScreenManager::is_still() const {
    return since_change_s_ > 0.5 && screen_->is_still() && app_.menus.is_still();
}

DrawList ScreenManager::draw() const {
    DrawList list = screen_->draw();
    if (app_.menus.depth() > 0 ? app_.has_been_touched && app_.menus.view_model().shows_touch_controls
                               : app_.device == InputDevice::touch_screen && screen_->screen_output().is_in_play)
        app_.touch_painter.draw(list, {app_.size_px, app_.settings()}, touch_input_.held());
    const Viewport view = menu_viewport(app_.size_px);
    Painter(list, view.to_screen())
        .text({.text = std::string(current_message()),
               .at = {0, view.visible().max.y - 0.5},
               .size = 0.36,
               .pivot = {0.5, 0},
               .colour = palette::cream,
               .panel = palette::slate,
               .wrap_width = 13,
               .opacity = saturate(3 * (message_s - message_shown_s_))});
    return list;
}

}  // namespace fox
