#include <fmt/format.h>

#include "app/menus/options.hpp"
#include "app/menus/results_page.hpp"
#include "app/screens/level_screen.hpp"
#include "formats/asset_files.hpp"
#include "view/wording.hpp"

namespace fox {

void LevelScreen::add_ways_out(Page& page) {
    if (!is_watched())
        page.add(way_.stop                   ? "To the map"
                 : way_.shelf != Shelf::none ? "To the list"
                                             : "To the title",
                 [this] { go_back(); });
    page.add("Quit", [this] { lobby_.destination = ToQuit{}; });
}

Page LevelScreen::pause_page() {
    Menus& menus = lobby_.menus;
    const State& state = play_->session().simulation().state();
    const bool is_kept = !way_.key.empty() && state.progress.checkpoint != no_thing && lobby_.profile.is_all_saved();
    // A key that is bound to an action is no shortcut. On a French keyboard, Q shoots.
    const bool q_quits =
        !lobby_.is_on_a_pad && lobby_.settings().bindings.actions_of(lobby_.devices.key_of(Request::quit)).empty();
    Page page{{.title = "Paused",
               .subtitle = play_->session().bundle().level.name,
               .help = fmt::format("{}{}{}", is_kept ? "Your checkpoint is saved." : "", is_kept && q_quits ? " " : "",
                                   q_quits ? "Q quits." : "")}};
    page.add("Play on", [&menus] { menus.close(); });
    if (!is_watched()) {
        if (has_stored_run_ && troubles_.place(state))
            page.add(
                "Show me", [this] { show_me(); }, "A ghost plays this part.");
        page.add("Back to the checkpoint", [this] {
            play_->set_paused(false);
            play_->tap(Button::reset);
            lobby_.menus.close();
        });
        page.add("Start again", [this] { start_again(); });
        if (!play_->is_in_the_lab())
            page.add(
                "Ghost", [this] { open_ghosts(); }, "Race your best run, or a friend's.");
        page.add("Assists", [this] {
            lobby_.menus.open(assists_page(lobby_, way_.stop ? std::function([this] { skip(); }) : nullptr));
        });
    }
    page.add("Options", [this] { lobby_.menus.open(options_page(lobby_)); });
    add_ways_out(page);
    return page;
}

Page LevelScreen::end_page() {
    const auto& race = play_->race();
    Page page = results_page(play_->session(), scorekeeper_.time(play_->session()), scorekeeper_.times_before(),
                             race ? std::optional(race->rival().time) : std::nullopt);
    if (way_.stop) page.add("Go on", [this] { go_on(); });
    if (!is_watched()) page.add("Play again", [this] { start_again(); });
    if (!way_.stop) add_ways_out(page);
    page.back = [this] {
        if (way_.stop) go_on();
    };
    return page;
}

void LevelScreen::open_ghosts() {
    const std::filesystem::path folder = lobby_.profile.folders().ghosts();
    const std::filesystem::path best = scorekeeper_.best_run_file(play_->session());
    const Bundle& bundle = play_->session().bundle();
    Page page{{.board = MenuPicture::Board::wide,
               .title = "Ghost",
               .subtitle = "Choosing one starts the level again.",
               .help = fmt::format("Drop a friend's .inputs file on the window, or put it in {}", shown_path(folder))}};
    const auto want_own = [this](bool wanted) {
        chosen_rival_.reset();
        lobby_.profile.change_settings([wanted](Settings& settings) { settings.ghost = wanted; });
    };
    if (!best.empty()) {
        page.add(
            "Your best run",
            [this, want_own] {
                want_own(true);
                start_again();
            },
            "To share it, send " + shown_path(best));
    }
    for (const std::string& name : file_names_in(folder, ".inputs")) {
        if (const auto file = folder / (name + ".inputs"); may_be_a_rival(file, bundle))
            page.add(name, [this, file] { race(file); });
    }
    if (page.rows.empty() && !play_->race()) {
        const char* of_his_own = way_.key.empty() ? ""
                                 : scorekeeper_.has_only_an_earlier_run(play_->session())
                                     ? "Yours is from an earlier version. Win again for a new one.\n"
                                     : "Win this level, and you can race yourself.\n";
        page.look = {.board = MenuPicture::Board::card,
                     .title = "No ghost yet",
                     .prose = fmt::format("{}To race a friend, drop their .inputs file on the window.", of_his_own)};
    }
    if (play_->race()) {
        page.add("No ghost", [this, want_own] {
            want_own(false);
            play_->end_race();
            lobby_.menus.close();
        });
    }
    page.add("Back", [this] { lobby_.menus.close(); });
    lobby_.menus.open([page] { return page; });
}

}  // namespace fox
