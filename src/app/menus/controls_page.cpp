#include "app/menus/controls_page.hpp"

#include <fmt/format.h>

namespace fox {
namespace {

struct Words {
    std::string_view label;
    std::string_view help;
};

constexpr std::array<Words, action_names.size()> words{{
    {"Left"},
    {"Right"},
    {"Up", "Aims upward."},
    {"Down", "Rolls, at a run. With Jump, drops through a platform."},
    {"Jump", "Hold it to go higher."},
    {"Shoot"},
    {"Lob an acorn", "It bounces. Up throws it high, Down low."},
    {"To checkpoint", "Puts the level back as it was, and keeps what you have found."},
    {"Rewind", "In the lab, and as an assist."},
    {"Pause"},
}};

Row row_for(Lobby& lobby, Action action) {
    const Bindings& bindings = lobby.settings().bindings;
    const auto& [label, help] = words[static_cast<size_t>(action)];
    Row row{{.label = std::string(label), .widget = MenuLine::Widget::cells},
            fmt::format("{}{}Choose a slot to change it. Its own key again empties a spare one.", help,
                        help.empty() ? "" : "\n")};
    for (const Control& control : bindings.of(action)) {
        std::vector<Action> others = bindings.actions_of(control);
        std::erase(others, action);
        row.line.cells.push_back({control.empty() ? "-" : lobby.devices.label_of(control), !others.empty()});
        if (!others.empty())
            row.help = fmt::format("{} also does \"{}\". Change one of them, or it will do both.",
                                   row.line.cells.back().text, words[static_cast<size_t>(others.front())].label);
    }
    row.bind = [&lobby, action](int slot, const Control& control) {
        Bindings changed = lobby.settings().bindings;
        changed.bind(action, slot, control);
        lobby.profile.change_settings([action, slots = changed.of(action)](Settings& settings) {
            settings.bindings.all[static_cast<size_t>(action)] = slots;
        });
    };
    return row;
}

}  // namespace

PageMaker controls_page(Lobby& lobby) {
    return [&lobby] {
        Page page{{.board = MenuPicture::Board::wide, .title = "Controls", .headings = {"Key", "or", "Gamepad", "or"}}};
        for (size_t action = 0; action < action_names.size(); ++action)
            page.rows.push_back(row_for(lobby, static_cast<Action>(action)));
        page.add(
            "Back to the defaults",
            [&lobby] { lobby.profile.change_settings([](Settings& settings) { settings.bindings = {}; }); },
            "The arrows, Enter and Esc, and a pad's stick, A and B, always work the menus.");
        page.add("Back", [&lobby] { lobby.menus.close(); });
        return page;
    };
}

}  // namespace fox
