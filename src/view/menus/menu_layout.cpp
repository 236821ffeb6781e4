#include "view/menus/menu_layout.hpp"

#include <algorithm>

namespace fox {
namespace {

using Board = MenuViewModel::Board;
using Showcase = MenuViewModel::Showcase;

Bounds content_area(Board board, const Bounds& screen) {
    if (board == Board::planks) return Bounds::around({std::min(screen.max.x, 13.0) - 3.4, -1.75}, {3.15, 4.2});
    return Bounds::around({}, board == Board::card   ? Vec2{3.65, 2.65}
                              : board == Board::tall ? Vec2{4.2, 5.1}
                                                     : Vec2{7.7, 5.5});
}

// Only `platform` can measure text, so this estimate errs on the high side.
int estimate_line_count(const std::string& prose, double width_m) {
    const double letters_per_line = width_m / (0.6 * MenuLayout::body_text_size_m);
    int lines = 0;
    for (size_t from = 0; from <= prose.size();) {
        const size_t end = std::min(prose.find('\n', from), prose.size());
        lines += 1 + static_cast<int>(static_cast<double>(end - from) / letters_per_line);
        from = end + 1;
    }
    return lines;
}

}  // namespace

MenuLayout::MenuLayout(const MenuViewModel& page, const Bounds& screen)
    : content(content_area(page.board, screen)),
      lines_right_x(page.showcase == Showcase::beside_lines ? 0 : content.max.x - 0.55),
      info_lines_right_x(page.showcase == Showcase::beside_info_lines ? 0 : content.max.x - 0.55),
      first_shown(page.first_shown) {
    constexpr double min_line_m = 0.6;
    constexpr double showcase_m = 4.6;
    constexpr double picture_line_m = 1.35;
    const bool has_no_board = page.board == Board::planks;
    double y = content.max.y;
    const auto take = [&](double height_m) { return (y -= height_m) + height_m / 2; };
    title_y = take(has_no_board ? 0 : 1.15);
    subtitle_y = take(page.subtitle.empty() ? 0 : 0.55);
    body_text_y = y - 0.15;
    take(page.body_text.empty()
             ? 0
             : 0.3 + 1.15 * body_text_size_m * estimate_line_count(page.body_text, content.size().x - 0.6));
    const double info_lines_m = info_line_m * static_cast<double>(page.info_lines.size());
    const double info_m = std::max(info_lines_m, page.showcase == Showcase::beside_info_lines ? showcase_m : 0);
    info_lines_y = y - 0.1 - (info_m - info_lines_m) / 2;
    showcase_at = {content.max.x / 2, take(info_m + (page.headings.empty() ? 0.1 : 0.55))};

    const double help_m = has_no_board || page.board == Board::card ? 0.1 : 1.05;
    help_y = content.min.y + help_m / 2;
    const double room_m = y - content.min.y - help_m;
    const auto count = static_cast<double>(std::max<size_t>(1, page.lines.size()));
    line_m = std::ranges::any_of(page.lines, &MenuLine::has_picture)
                 ? picture_line_m
                 : std::clamp(room_m / count, min_line_m, has_no_board ? 1.12 : 0.9);
    shown_count = static_cast<int>(std::clamp(room_m / line_m + 1e-6, 1.0, count));
    lines_y = y - std::max(0.0, room_m - line_m * shown_count) / 2;
    if (page.showcase == Showcase::beside_lines) showcase_at.y = y - room_m / 2;
}

Bounds MenuLayout::line(double index) const {
    const double top = lines_y - (index - first_shown) * line_m;
    return {{content.min.x + 0.55, top - line_m}, {lines_right_x, top}};
}

Bounds MenuLayout::info_line(int index) const {
    const double top = info_lines_y - index * info_line_m;
    return {{content.min.x + 0.55, top - info_line_m}, {info_lines_right_x, top}};
}

Bounds MenuLayout::widget(int index) const {
    const Bounds all = line(index);
    return {{all.max.x - 3.5, all.min.y}, {all.max.x - 1.55, all.max.y}};
}

Bounds MenuLayout::cell(int index, int column, int columns) const {
    constexpr double cell_m = 2.6;
    const Bounds all = line(index);
    const double left = all.max.x - (columns - column) * cell_m;
    return {{left, all.min.y}, {left + cell_m, all.max.y}};
}

}  // namespace fox
