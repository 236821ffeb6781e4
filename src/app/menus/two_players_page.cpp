#include <fmt/format.h>

#include "app/menus/pages.hpp"
#include "view/drawing/text_format.hpp"

namespace fox {

std::string how_to_join(const AppContext& app) {
    const InputBindings::Slots& jump = app.settings().second_bindings.of(InputAction::jump);
    const ControlName& key = jump[0].empty() ? jump[1] : jump[0];
    const bool is_usable = !key.empty() && app.settings().bindings.actions_of(key).empty();
    return fmt::format("To join, press {}a button on another gamepad.",
                       is_usable ? app.platform.label_of(key) + ", or " : "");
}

std::string second_players_help(const AppContext& app) {
    const char* on_the_keyboard =
        app.players.pad_of(1) ? "" : "{left} and {right} run, {jump} jumps and {grab} grabs. ";
    return with_key_names(fmt::format("{}{{reset}} makes a bubble. Hold it to leave.", on_the_keyboard),
                          app.second_key_names());
}

MenuPageFactory two_players_page(AppContext& app) {
    return [&app] {
        const bool has_second = app.players.has_second();
        MenuPage page{{.title = "Two players",
                       .body_text = "\n" + (has_second ? second_players_help(app) : how_to_join(app)),
                       .invites_second_player = true}};
        page.add("Player 2's controls", [&app] { app.menus.open(controls_page(app, 1)); });
        page.add("Player 2's assists", [&app] { app.menus.open(second_assists_page(app)); });
        if (has_second) page.add("Player 2 leaves", [&app] { app.players.remove_second(); });
        page.add("Back", [&app] { app.menus.close(); });
        return page;
    };
}

}  // namespace fox
