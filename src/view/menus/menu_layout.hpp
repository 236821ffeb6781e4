#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/art/sprite.hpp"
#include "core/math/bounds.hpp"
#include "view/drawing/painter.hpp"
#include "view/menus/icons.hpp"

namespace fox {

// One line of a menu as it is drawn.
struct MenuLine {
    enum class Widget { none, toggle, slider, choice, cells };
    // One column of a line in a table, such as a key binding.
    struct Cell {
        std::string text;
        bool is_in_conflict = false;
    };

    std::string label;
    std::string value;
    Icon icon = Icon::none;
    Widget widget = Widget::none;
    double knob_position = 0;  // This is the knob's position on a slider or toggle, from 0 (left) to 1 (right).
    std::vector<Cell> cells;

    // A line for a level has a picture before its label, and a smaller line of text under it.
    std::string detail;
    bool has_picture = false;
    const Sprite* picture = nullptr;  // While this is null, an empty frame is drawn.

    // If this is set, it takes the icon's place, and the icon goes after the value.
    const Sprite* sample = nullptr;
};

// Everything that is needed to draw one page of a menu.
struct MenuViewModel {
    // The page's background. With `planks` there is no board, and each line is on its own plank beside the logo.
    enum class Board { planks, card, tall, wide };

    Board board = Board::tall;
    std::string title;
    std::string subtitle;
    std::string body_text;
    std::vector<MenuLine> info_lines;   // These are shown above the lines, and cannot be chosen.
    std::vector<std::string> headings;  // These head the columns of cells.

    // A wide board can give its right half to an animation. The painter's origin is the middle of that space.
    enum class Showcase { none, beside_info_lines, beside_lines };
    Showcase showcase = Showcase::none;
    std::function<void(const Painter&)> draw_showcase;

    bool shows_touch_controls = false;
    bool invites_second_player = false;

    std::vector<MenuLine> lines;
    std::string help;
    int focus = 0;
    int column = 0;
    int first_shown = 0;

    double highlight_lag = 0;  // The highlight still has this many lines to move to reach the focus.
    double age_s = 0;          // This is the time since the page opened.
    double since_input_s = 0;  // This is the time since the player last used the menu.
};

// The positions of a page's parts, in metres from the middle of the window. Drawing and the mouse both use them.
struct MenuLayout {
    static constexpr double info_line_m = 0.74;
    static constexpr double body_text_size_m = 0.38;

    MenuLayout(const MenuViewModel& page, const Bounds& screen);

    Bounds line(double index) const;
    Bounds info_line(int index) const;
    // These return the part of a line that its slider or choice takes up, and the part that one cell does.
    Bounds widget(int index) const;
    Bounds cell(int index, int column, int columns) const;

    Bounds content;  // This is the area inside the board's frame.
    Vec2 showcase_at;
    double lines_right_x;
    double info_lines_right_x;
    double title_y = 0;
    double subtitle_y = 0;
    double body_text_y = 0;  // This and the next two are top edges. The other heights are centres.
    double info_lines_y = 0;
    double lines_y = 0;
    double help_y = 0;
    double line_m = 0;
    int first_shown;
    int shown_count = 0;
};

}  // namespace fox
