#include <fmt/format.h>

#include "app/menus/pages.hpp"
#include "app/screens/level_screen.hpp"
#include "formats/art/asset_lookup.hpp"
#include "platform/os/browser.hpp"
#include "view/drawing/text_format.hpp"

namespace fox {

void LevelScreen::add_exit_rows(MenuPage& page) {
    if (!is_watched())
        page.add(pack() != nullptr && pack()->has_map()                  ? "To the map"
                 : pack() != nullptr || request_.list != LevelList::none ? "To the list"
                                                                         : "To the title",
                 [this] { go_back(); });
    if (!browser::is_present) page.add("Quit", [this] { app_.screen_request = QuitGame{}; });
}

MenuPage LevelScreen::pause_page() {
    MenuStack& menus = app_.menus;
    const GameState& state = play_->run().simulation().state();
    const bool is_saved =
        !request_.save_key.empty() && state.progress.checkpoint != no_entity && app_.profile.is_all_saved();
    // A key that is bound to an action is no shortcut. On a French keyboard, Q shoots.
    const bool q_quits = !browser::is_present && app_.device == InputDevice::keyboard &&
                         app_.settings().bindings.actions_of(app_.platform.key_of(AppRequest::quit)).empty();
    MenuPage page{{.title = "Paused",
                   .subtitle = play_->run().bundle().level.name,
                   .help = fmt::format("{}{}{}", is_saved ? "Your checkpoint is saved." : "",
                                       is_saved && q_quits ? " " : "", q_quits ? "Q quits." : "")}};
    page.add("Play on", [&menus] { menus.close(); });
    if (!is_watched()) {
        if (has_stored_run_ && death_tracker_.trouble_spot(state))
            page.add(
                "Show me", [this] { show_me(); }, "A ghost plays this part.");
        page.add("Back to the checkpoint", [this] {
            play_->set_paused(false);
            play_->tap(Button::reset);
            app_.menus.close();
        });
        page.add("Start again", [this] { start_again(); });
        if (!play_->is_in_the_lab() && !needs_two_players())
            page.add(
                "Ghost", [this] { open_ghost_page(); }, "Race your best run, or a friend's.");
        page.add("Assists", [this] {
            app_.menus.open(assists_page(app_, request_.in_pack ? std::function([this] { skip(); }) : nullptr));
        });
    }
    page.add("Options", [this] { app_.menus.open(options_page(app_)); });
    if (!is_watched()) page.add("Two players", [this] { app_.menus.open(two_players_page(app_)); });
    add_exit_rows(page);
    return page;
}

MenuPage LevelScreen::needs_two_page() {
    MenuPage page{
        {.title = "This level needs two", .body_text = "\n\n" + how_to_join(app_), .invites_second_player = true}};
    page.add("Player 2's controls", [this] { app_.menus.open(controls_page(app_, 1)); });
    add_exit_rows(page);
    page.back = [this] { go_back(); };
    return page;
}

// Without a map, the next level is the pack's next, or the next in the same folder of the player's levels.
std::optional<MenuRow> LevelScreen::next_level_row() {
    if (const auto& place = request_.in_pack) {
        const auto next = place->pack->next_level(place->index, app_.profile.save(), took_secret_exit());
        if (!next) return std::nullopt;
        return MenuRow{{"Next level"}, place->pack->entries()[*next].summary.name, [this] { go_on(); }};
    }
    if (request_.list != LevelList::custom) return std::nullopt;
    const std::filesystem::path top = app_.profile.folders().custom_levels();
    bool is_past_this_one = false;
    for (const CustomLevel& level : custom_levels_in(top, scan_level_folder(top), app_.profile.save())) {
        if (is_past_this_one && level.file.parent_path() == request_.file.parent_path())
            return MenuRow{{"Next level"}, level.summary.name, [&app = app_, level] { app.play_custom_level(level); }};
        is_past_this_one = is_past_this_one || level.file == request_.file;
    }
    return std::nullopt;
}

void LevelScreen::open_win_page() {
    const auto& race = play_->race();
    results_.emplace(app_, play_->run(), recorder_.time(play_->run()), recorder_.record_before(),
                     race ? std::optional(race->ghost_run().time) : std::nullopt);
    const bool offers_time_trial = !is_watched() && !play_->is_in_the_lab() && has_stored_ghost(request_.file) &&
                                   !needs_two_players() &&
                                   request_.trial != PlayLevelRequest::Trial::against_stored_run;
    app_.menus.open_unprompted(
        [this, next = next_level_row(), offers_time_trial] { return win_page(next, offers_time_trial); });
}

MenuPage LevelScreen::win_page(const std::optional<MenuRow>& next, bool offers_time_trial) {
    const bool has_map = pack() != nullptr && pack()->has_map();
    MenuPage page = results_->page();
    if (pack() != nullptr && !pack()->is_campaign() && pack()->is_last_main_level(request_.in_pack->index))
        page.view_model.help = fmt::format("That was the last level of {}.", pack()->files().manifest.name);
    if (has_map) page.add("Go on", [this] { go_on(); });
    if (!has_map && next) page.rows.push_back(*next);
    if (!is_watched()) page.add("Play again", [this] { start_again(); });
    if (offers_time_trial)
        page.add(
            "Time trial", [this] { start_time_trial(); }, "Race the ghost of a fast run.");
    if (!has_map) add_exit_rows(page);
    page.back = [this, has_map] {
        if (has_map) go_on();
    };
    return page;
}

void LevelScreen::open_ghost_page() {
    const std::filesystem::path folder = app_.profile.folders().ghosts();
    const std::filesystem::path best = recorder_.best_run_file(play_->run());
    const LevelBundle& bundle = play_->run().bundle();
    MenuPage page{{.board = MenuViewModel::Board::wide,
                   .title = "Ghost",
                   .subtitle = "Choosing one starts the level again.",
                   .help = browser::is_present
                               ? "Drop a friend's .inputs file on the page."
                               : "Drop a friend's .inputs file on the window, or put it in " + shown_path(folder)}};
    const auto set_ghost_setting = [this](bool wanted) {
        using Trial = PlayLevelRequest::Trial;
        chosen_ghost_.reset();
        if (request_.trial != Trial::none) request_.trial = wanted ? Trial::against_best_run : Trial::against_the_clock;
        app_.profile.change_settings([wanted](Settings& settings) { settings.ghost = wanted; });
    };
    if (!best.empty()) {
        page.add(
            "Your best run",
            [this, set_ghost_setting] {
                set_ghost_setting(true);
                start_again();
            },
            browser::is_present ? "" : "To share it, send " + shown_path(best));
        if (browser::is_present)
            page.add(
                "Download it", [best] { browser::offer_download(best); }, "Send it to a friend, to race.");
    }
    if (app_.profile.save().record_of(request_.save_key).is_won && has_stored_ghost(request_.file))
        page.add(
            "The fast run", [this] { start_time_trial(); }, "This is the run that comes with the level.");
    for (const std::string& name : file_names_in(folder, ".inputs")) {
        if (const auto file = folder / (name + ".inputs"); is_ghost_candidate(file, bundle))
            page.add(name, [this, file] { race_file(file); });
    }
    if (page.rows.empty() && !play_->race()) {
        const char* best_run_hint = request_.save_key.empty() ? ""
                                    : recorder_.has_only_an_earlier_run(play_->run())
                                        ? "Yours is from an earlier version. Win again for a new one.\n"
                                        : "Win this level, and you can race yourself.\n";
        page.view_model = {
            .board = MenuViewModel::Board::card,
            .title = "No ghost yet",
            .body_text = fmt::format("{}To race a friend, drop their .inputs file on the window.", best_run_hint)};
    }
    if (play_->race()) {
        page.add("No ghost", [this, set_ghost_setting] {
            set_ghost_setting(false);
            play_->end_race();
            app_.menus.close();
        });
    }
    page.add("Back", [this] { app_.menus.close(); });
    app_.menus.open([page] { return page; });
}

}  // namespace fox
