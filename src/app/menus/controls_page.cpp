#include <fmt/format.h>

#include "app/menus/pages.hpp"

namespace fox {
namespace {

struct ActionLabel {
    std::string_view label;
    std::string_view help;
};

constexpr std::array<ActionLabel, action_names.size()> action_texts{{
    {"Left"},
    {"Right"},
    {"Up", "Aims upward."},
    {"Down", "Rolls, winds up and dives. With Jump, drops through a platform."},
    {"Jump", "Hold it to go higher."},
    {"Shoot"},
    {"Lob an acorn", "It bounces. Up throws it high, Down low."},
    {"Grab", "Hold it to carry, pull or hang on. Letting go throws."},
    {"To checkpoint", "Puts the level back as it was. With two players, it makes a bubble."},
    {"Rewind", "In the lab, and as an assist."},
    {"Pause"},
}};

constexpr ActionLabel bubble_text{"Bubble", "Floats you to your partner. Hold it to leave the game."};

MenuRow row_for(AppContext& app, int player, InputAction action) {
    const InputBindings& bindings = app.settings().bindings_of(player);
    const auto& [label, help] =
        player > 0 && action == InputAction::reset ? bubble_text : action_texts[static_cast<size_t>(action)];
    MenuRow row{{.label = std::string(label), .widget = MenuLine::Widget::cells},
                fmt::format("{}{}Choose a slot to change it. Its own key again empties a spare one.", help,
                            help.empty() ? "" : "\n")};
    for (const ControlName& control : bindings.of(action)) {
        std::vector<InputAction> others = bindings.actions_of(control);
        std::erase(others, action);
        const bool is_taken =
            player > 0 && !is_on_a_pad(control) && !app.settings().bindings.actions_of(control).empty();
        row.line.cells.push_back({control.empty() ? "-" : app.platform.label_of(control), is_taken || !others.empty()});
        if (is_taken)
            row.help = fmt::format("Player 1 uses {}, and keeps it. Choose another.", row.line.cells.back().text);
        if (!others.empty())
            row.help = fmt::format("{} also does \"{}\". Change one of them, or it will do both.",
                                   row.line.cells.back().text, action_texts[static_cast<size_t>(others.front())].label);
    }
    row.bind = [&app, player, action](int slot, const ControlName& control) {
        InputBindings changed = app.settings().bindings_of(player);
        changed.bind(action, slot, control);
        app.profile.change_settings([player, action, slots = changed.of(action)](Settings& settings) {
            settings.bindings_of(player).all[static_cast<size_t>(action)] = slots;
        });
    };
    return row;
}

}  // namespace

MenuPageFactory controls_page(AppContext& app, int player) {
    return [&app, player] {
        MenuPage page{{.board = MenuViewModel::Board::wide,
                       .title = player == 0 ? "Controls" : "Player 2's controls",
                       .headings = {"Key", "or", "Gamepad", "or"}}};
        for (size_t action = 0; action < action_names.size(); ++action)
            page.rows.push_back(row_for(app, player, static_cast<InputAction>(action)));
        page.add(
            "Back to the defaults",
            [&app, player] {
                app.profile.change_settings(
                    [player](Settings& settings) { settings.bindings_of(player) = Settings{}.bindings_of(player); });
            },
            "The arrows, Enter and Esc, and a pad's stick, A and B, always work the menus.");
        page.add("Back", [&app] { app.menus.close(); });
        return page;
    };
}

}  // namespace fox
