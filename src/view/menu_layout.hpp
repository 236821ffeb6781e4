#pragma once

#include "core/bounds.hpp"
#include "view/menu_picture.hpp"

namespace fox {

// Where the parts of a page are, in metres about the middle of the window. Drawing and the mouse both go by it.
struct MenuLayout {
    static constexpr double fact_m = 0.74;
    static constexpr double prose_size_m = 0.38;

    MenuLayout(const MenuPicture& page, const Bounds& screen);

    Bounds line(double index) const;
    // The part of it that a slider or a choice has, and a cell.
    Bounds widget(int index) const;
    Bounds cell(int index, int column, int columns) const;

    Bounds clear;  // Inside the board's frame.
    double title_y = 0;
    double subtitle_y = 0;
    double prose_y = 0;  // These three are tops.
    double facts_y = 0;
    double lines_y = 0;
    double help_y = 0;
    double line_m = 0;
    int first_shown;
    int shown_count = 0;
};

}  // namespace fox
