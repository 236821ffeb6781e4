#pragma once

#include <functional>

#include "core/bindings.hpp"
#include "view/menu_picture.hpp"

namespace fox {

// A line of a menu, and what it does.
struct Row {
    MenuLine line;
    std::string help;
    std::function<void()> choose;
    std::function<void(int way)> nudge;       // To the left or the right.
    std::function<void(double share)> slide;  // By the mouse.
    std::function<void(int slot, const Control&)> bind;
};

struct Page {
    MenuPicture look;  // But for its lines and what moves.
    std::vector<Row> rows;
    std::function<void()> back;  // In place of closing it.

    void add(std::string label, std::function<void()> choose, std::string help = "") {
        rows.push_back({{std::move(label)}, std::move(help), std::move(choose)});
    }
};

// A page is made afresh whenever it is used, so it never shows a stale value.
using PageMaker = std::function<Page()>;

}  // namespace fox
