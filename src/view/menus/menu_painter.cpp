#include "view/menus/menu_painter.hpp"

#include <utility>

#include "core/math/random.hpp"
#include "view/drawing/painter.hpp"
#include "view/drawing/tile_cached_picture.hpp"

namespace fox {
namespace {

using Board = MenuViewModel::Board;
using Widget = MenuLine::Widget;

constexpr double line_size_m = 0.4;
constexpr Colour highlight{0xffc94d, 0.75};
constexpr Colour groove{0xd9b887};
constexpr Colour filled{0xe8742a};

// Returns the share of a slide-in that is still to go. It eases from 1 down to 0.
double slide_remaining(double seconds) {
    return std::pow(1 - saturate(seconds / 0.25), 3);
}

double nudge_m(const MenuViewModel& page) {
    return 0.1 * std::sin(14 * page.since_input_s) * std::pow(1 - saturate(page.since_input_s / 0.8), 2);
}

void draw_menu_label(const Painter& painter, const std::string& text, Vec2 at, double pivot_x, double size_m,
                     Colour colour, double width_m) {
    painter.text({.text = text,
                  .at = at,
                  .size = size_m,
                  .pivot = {pivot_x, 0.5},
                  .colour = colour,
                  .wrap_width = width_m,
                  .is_one_line = true});
}

// Draws a horizontal bar with round ends across `place`.
void draw_bar(const Painter& painter, const Bounds& place, double height_m, Colour colour) {
    const double y = place.centre().y;
    painter.line({{place.min.x + height_m / 2, y}, {place.max.x - height_m / 2, y}}, colour, height_m);
}

void draw_arrowhead(const Painter& painter, Vec2 at, Vec2 way) {
    painter.fill(
        {at + way * 0.15, at + (turned_left(way) * 0.17 - way * 0.1), at + (turned_right(way) * 0.17 - way * 0.1)},
        palette::faint_ink);
}

void draw_widget(const Painter& painter, const MenuLine& line, const Bounds& place) {
    const double y = place.centre().y;
    if (line.widget == Widget::choice) {
        draw_arrowhead(painter, {place.min.x + 0.3, y}, {-1, 0});
        draw_arrowhead(painter, {place.max.x + 1, y}, {1, 0});
        draw_menu_label(painter, line.value, {place.centre().x + 0.65, y}, 0.5, line_size_m, palette::ink, 2.2);
    }
    if (line.widget != Widget::toggle && line.widget != Widget::slider) return;
    const bool is_toggle = line.widget == Widget::toggle;
    const Vec2 from{is_toggle ? place.max.x - 0.5 : place.min.x, y};
    const Vec2 to{place.max.x, y};
    const Vec2 knob = mix(from, to, line.knob_position);
    const double height_m = is_toggle ? 0.42 : 0.16;
    painter.line({from, to}, groove, height_m);
    if (line.knob_position > 0) painter.line({from, knob}, filled, height_m);
    painter.fill(circle_points(knob, 0.2, 20), palette::ink);
    painter.fill(circle_points(knob, 0.15, 20), palette::cream);
}

void draw_cells(const Painter& painter, const MenuViewModel& page, const MenuLayout& layout, int index) {
    const auto& cells = page.lines[index].cells;
    const auto columns = static_cast<int>(cells.size());
    for (int column = 0; column < columns; ++column) {
        const auto& [text, is_in_conflict] = cells[column];
        const Bounds place = layout.cell(index, column, columns).grown(-0.08);
        const bool is_lit = index == page.focus && column == page.column;
        draw_bar(painter, place, 0.5, is_lit ? palette::ink : is_in_conflict ? Colour{0xffa898} : groove.faded(0.45));
        draw_menu_label(painter, is_in_conflict ? text + " (twice)" : text, place.centre(), 0.5, 0.33,
                        is_lit ? palette::cream : palette::ink, place.size().x - 0.25);
    }
}

}  // namespace

MenuPainter::MenuPainter(AssetCollector& assets)
    : logo_(assets.sprite("menu/logo")),
      plank_(assets.sprite("menu/plank")),
      lit_plank_(assets.sprite("menu/plank_lit")),
      pointer_(assets.sprite("menu/pointer")),
      boards_{{Board::card, &assets.sprite("hud/card")},
              {Board::tall, &assets.sprite("menu/board_tall")},
              {Board::wide, &assets.sprite("menu/board_wide")}},
      icons_(assets) {}

void MenuPainter::draw_planks(DrawList& list, const MenuViewModel& page, const Viewport& view) const {
    const MenuLayout layout(page, view.visible());
    const Painter painter(list, view.to_screen());
    const double logo_x = std::max(view.visible().min.x, -13.0) + 6.2;
    add_picture(list, view, logo_,
                {logo_x, 4.3 + 0.08 * std::sin(1.6 * page.age_s) + 5 * slide_remaining(page.age_s / 2)});
    for (int index = 0; index < std::ssize(page.lines); ++index) {
        const bool is_lit = index == page.focus;
        const Vec2 at =
            layout.line(index).centre() +
            Vec2{10 * slide_remaining(page.age_s - 0.035 * index) - (is_lit ? 0.25 + 2 * nudge_m(page) : 0), 0};
        painter.sprite(is_lit ? lit_plank_ : plank_, at);
        if (is_lit) painter.sprite(pointer_, at - Vec2{3.15 + 0.06 * std::sin(5 * page.age_s), 0});
        painter.text({.text = page.lines[index].label,
                      .at = at,
                      .size = 0.5,
                      .pivot = {0.5, 0.5},
                      .colour = palette::cream,
                      .outline = palette::ink,
                      .wrap_width = 4.4,
                      .is_one_line = true});
    }
}

void MenuPainter::draw_picture_line(const Painter& painter, const MenuLine& line, const Bounds& place) const {
    constexpr Vec2 half_size_m{0.96, 0.54};
    const double y = place.centre().y;
    const Bounds frame = Bounds::around({place.min.x + 0.55 + half_size_m.x, y}, half_size_m);
    const bool is_locked = line.icon == Icon::lock;
    painter.fill(corners_of(frame.grown(0.035)), palette::ink);
    painter.fill(corners_of(frame), is_locked ? palette::slate : groove);
    if (line.picture != nullptr) {
        const Bounds picture = line.picture->bounds();
        const double scale = frame.size().y / picture.size().y;
        painter.sprite(*line.picture, frame.centre() - picture.centre() * scale, scale, is_locked ? 0.35 : 1);
    }
    const double value_m = line.value.empty() ? 0 : 3.3;
    const double left = frame.max.x + 0.35;
    const double right = place.max.x - 0.45;
    const double width_m = right - value_m - left;
    draw_menu_label(painter, line.label, {left, y + (line.detail.empty() ? 0 : 0.22)}, 0, 0.46, palette::ink, width_m);
    draw_menu_label(painter, line.detail, {left, y - 0.3}, 0, 0.31, palette::faint_ink, width_m);
    const bool has_icon = line.icon != Icon::none;
    if (has_icon) painter.sprite(icons_[line.icon], is_locked ? frame.centre() : Vec2{right - 0.2, y}, 0.9);
    draw_menu_label(painter, line.value, {right - (has_icon ? 0.65 : 0), y}, 1, line_size_m, palette::ink, 2.5);
}

void MenuPainter::draw_sample_line(const Painter& painter, const MenuLine& line, const Bounds& place) const {
    const double y = place.centre().y;
    const Bounds sample = line.sample->bounds();
    const double scale = std::min(0.7 / sample.size().x, 0.5 / sample.size().y);
    painter.sprite(*line.sample, Vec2{place.min.x + 0.65, y} - sample.centre() * scale, scale);
    draw_menu_label(painter, line.label, {place.min.x + 1.2, y}, 0, line_size_m, palette::ink, place.size().x - 3.1);
    draw_menu_label(painter, line.value, {place.max.x - 0.8, y}, 1, line_size_m, palette::ink, 1.2);
    if (line.icon != Icon::none) painter.sprite(icons_[line.icon], Vec2{place.max.x - 0.45, y}, 0.7);
}

void MenuPainter::draw_line(const Painter& painter, const MenuLine& line, const Bounds& place) const {
    if (line.has_picture) return draw_picture_line(painter, line, place);
    if (line.sample != nullptr) return draw_sample_line(painter, line, place);
    const double y = place.centre().y;
    if (line.value.empty() && line.widget == Widget::none && line.icon == Icon::none)
        return draw_menu_label(painter, line.label, place.centre(), 0.5, line_size_m, palette::ink,
                               place.size().x - 0.6);
    double left = place.min.x + 0.35;
    if (line.icon != Icon::none) {
        painter.sprite(icons_[line.icon], Vec2{left + 0.2, y}, 0.9);
        left += 0.75;
    }
    const double value_m = line.widget == Widget::cells    ? 10.4
                           : line.widget == Widget::toggle ? 2.4
                           : line.widget != Widget::none   ? 3.6
                           : line.value.empty()            ? 0
                                                           : (line.icon == Icon::none ? 0.42 : 0.34) * place.size().x;
    draw_menu_label(painter, line.label, {left, y}, 0, line_size_m, palette::ink, place.max.x - value_m - left);
    if (line.widget != Widget::choice)
        draw_menu_label(painter, line.value, {place.max.x - 0.15, y}, 1, line_size_m, palette::ink,
                        line.widget == Widget::none ? value_m - 0.3 : 1.1);
}

void MenuPainter::draw_lines(const Painter& painter, const MenuViewModel& page, const MenuLayout& layout) const {
    const int end = std::min(page.first_shown + layout.shown_count, static_cast<int>(page.lines.size()));
    if (page.focus >= page.first_shown && page.focus < end) {
        const Bounds lit = layout.line(std::clamp(page.focus - page.highlight_lag, 1.0 * page.first_shown, end - 1.0));
        draw_bar(painter, lit,
                 page.lines[page.focus].has_picture ? layout.line_m - 0.04 : std::min(0.66, layout.line_m - 0.04),
                 highlight);
        painter.sprite(pointer_, Vec2{lit.min.x - 0.18 - nudge_m(page), lit.centre().y});
    }
    for (int index = page.first_shown; index < end; ++index) {
        draw_line(painter, page.lines[index], layout.line(index));
        draw_widget(painter, page.lines[index], layout.widget(index));
        draw_cells(painter, page, layout, index);
    }
    const double x = layout.lines_right_x + 0.27;
    if (page.first_shown > 0) draw_arrowhead(painter, {x, layout.line(page.first_shown).centre().y}, up);
    if (end < std::ssize(page.lines)) draw_arrowhead(painter, {x, layout.line(end - 1).centre().y}, -up);
}

void MenuPainter::draw(DrawList& list, const MenuViewModel& page, Vec2 size_px) const {
    const Viewport still = menu_viewport(size_px);
    if (page.board == Board::planks) return draw_planks(list, page, still);
    Painter(list, still.to_screen()).fill(corners_of(still.visible()), palette::near_black.faded(0.45));
    const Viewport view(size_px, up * (-1.5 * slide_remaining(page.age_s)), still.pixels_per_metre());
    add_picture(list, view, *boards_.at(page.board), {});

    const Painter painter(list, view.to_screen());
    const MenuLayout layout(page, still.visible());
    const double width_m = layout.content.size().x - 0.6;
    draw_menu_label(painter, page.title, {0, layout.title_y}, 0.5, 0.7, palette::ink, width_m - 0.6);
    draw_menu_label(painter, page.subtitle, {0, layout.subtitle_y}, 0.5, 0.36, palette::faint_ink, width_m);
    painter.text({.text = page.body_text,
                  .at = {0, layout.body_text_y},
                  .size = MenuLayout::body_text_size_m,
                  .pivot = {0.5, 0},
                  .colour = palette::ink,
                  .wrap_width = width_m});
    for (int index = 0; index < std::ssize(page.info_lines); ++index)
        draw_line(painter, page.info_lines[index], layout.info_line(index));
    const auto columns = static_cast<int>(page.headings.size());
    for (int column = 0; column < columns; ++column)
        draw_menu_label(painter, page.headings[column],
                        {layout.cell(0, column, columns).centre().x, layout.lines_y + 0.27}, 0.5, 0.32,
                        palette::faint_ink, 2.4);
    draw_lines(painter, page, layout);
    painter.text({.text = page.help,
                  .at = {0, layout.help_y},
                  .size = 0.32,
                  .pivot = {0.5, 0.5},
                  .colour = palette::faint_ink,
                  .wrap_width = width_m});
    if (page.draw_showcase) page.draw_showcase(painter.within(Transform::translation(layout.showcase_at)));
}

}  // namespace fox
