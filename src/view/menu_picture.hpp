#pragma once

#include <string>
#include <vector>

namespace fox {

enum class Icon { none, clock, gem, leaf, deaths, assist, ghost, lock, medal };

struct MenuLine {
    enum class Widget { none, toggle, slider, choice, cells };
    struct Cell {
        std::string text;
        bool is_in_conflict = false;
    };

    std::string label;
    std::string value;
    Icon icon = Icon::none;
    Widget widget = Widget::none;
    double share = 0;  // How far a slider or a toggle is to the right.
    std::vector<Cell> cells;
};

// A page of a menu as it is seen.
struct MenuPicture {
    enum class Board { planks, card, tall, wide };

    Board board = Board::tall;
    std::string title;
    std::string subtitle;
    std::string prose;
    std::vector<MenuLine> facts;        // Above the lines, and not to be chosen.
    std::vector<std::string> headings;  // Of the cells.

    std::vector<MenuLine> lines;
    std::string help;
    int focus = 0;
    int column = 0;
    int first_shown = 0;

    double glide = 0;  // How many lines the highlight has still to move.
    double age_s = 0;
    double since_step_s = 0;
};

}  // namespace fox
