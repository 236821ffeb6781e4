#include "app/menus/menus.hpp"

#include <fmt/format.h>

namespace fox {
namespace {

constexpr double listening_s = 5;
constexpr double gap_s = 0.6;

bool is_for_a_pad(size_t slot) {
    return slot >= Bindings::first_pad_slot;
}

}  // namespace

Menus::Menus(ArtPicker& art)
    : painter_(art),
      sound_names_{{Sound::move, art.sound("menu_move")},
                   {Sound::choose, art.sound("menu_choose")},
                   {Sound::back, art.sound("menu_back")},
                   {Sound::refuse, art.sound("menu_refuse")},
                   {Sound::pause, art.sound("pause")}} {}

void Menus::open(PageMaker maker, int focus) {
    pages_.push_back({std::move(maker), focus});
    age_s_ = since_step_s_ = glide_ = 0;
    show_focus();
}

void Menus::open_unasked(PageMaker maker) {
    open(std::move(maker));
    gap_left_s_ = gap_s;
    has_ignored_a_press_ = false;
}

void Menus::close() {
    pages_.pop_back();
    age_s_ = since_step_s_ = glide_ = listening_left_s_ = gap_left_s_ = 0;
    is_sliding_ = false;
}

void Menus::close_all() {
    while (!pages_.empty()) close();
}

bool Menus::is_still() const {
    return pages_.empty() || (since_step_s_ > MenuPainter::settling_s && !is_listening());
}

MenuPicture Menus::picture_of(const Page& page) const {
    const Open& top = pages_.back();
    MenuPicture picture = page.look;
    for (const Row& row : page.rows) picture.lines.push_back(row.line);
    picture.focus = std::min(top.focus, static_cast<int>(page.rows.size()) - 1);
    picture.column = top.column;
    picture.first_shown = top.first_shown;
    picture.glide = glide_;
    picture.age_s = age_s_;
    picture.since_step_s = since_step_s_;
    if (const std::string& help = page.rows[picture.focus].help; !help.empty()) picture.help = help;
    if (gap_left_s_ > 0 && has_ignored_a_press_) picture.help = "Let go for a moment, then choose.";
    if (is_listening()) {
        picture.lines[picture.focus].cells[top.column] = {"Press..."};
        picture.help =
            fmt::format("Press a {}, or wait {:.0f} s to leave it as it is.",
                        is_for_a_pad(top.column) ? "button or push a stick" : "key", std::ceil(listening_left_s_));
    }
    return picture;
}

MenuPicture Menus::picture() const {
    return picture_of(pages_.back().maker());
}

void Menus::draw(DrawList& list, Vec2 size_px) const {
    if (!pages_.empty()) painter_.draw(list, picture(), size_px);
}

void Menus::advance(double seconds) {
    age_s_ += seconds;
    since_step_s_ += seconds;
    glide_ *= std::exp(-28 * seconds);
    if (is_listening()) since_step_s_ = std::min(since_step_s_, MenuPainter::settling_s);
    listening_left_s_ = std::max(0.0, listening_left_s_ - seconds);
    if (gap_left_s_ > 0) since_step_s_ = 0;
    gap_left_s_ = std::max(0.0, gap_left_s_ - seconds);
}

void Menus::show_focus() {
    const MenuPicture seen = picture();
    const int shown = MenuLayout(seen, {}).shown_count;
    Open& top = pages_.back();
    top.focus = seen.focus;
    top.first_shown = std::clamp(top.first_shown, std::max(0, top.focus - shown + 1), top.focus);
}

void Menus::move_to(int focus) {
    const int from = std::exchange(pages_.back().focus, focus);
    if (from == focus) return;
    glide_ += focus - from;
    since_step_s_ = 0;
    sound(Sound::move);
    show_focus();
}

void Menus::choose(const Row& row) {
    sound(row.choose || row.bind ? Sound::choose : Sound::refuse);
    if (row.bind) listening_left_s_ = listening_s;
    if (row.choose) row.choose();
}

void Menus::take_step(const Page& page, MenuStep step) {
    Open& top = pages_.back();
    const Row& row = page.rows[top.focus];
    const auto count = static_cast<int>(page.rows.size());
    const int way = step == MenuStep::up || step == MenuStep::left ? -1 : 1;
    switch (step) {
        case MenuStep::up:
        case MenuStep::down:
            return move_to((top.focus + way + count) % count);
        case MenuStep::left:
        case MenuStep::right:
            if (row.bind) top.column = std::clamp(top.column + way, 0, static_cast<int>(row.line.cells.size()) - 1);
            if (row.nudge) row.nudge(way);
            if (row.bind || row.nudge) sound(Sound::move);
            return;
        case MenuStep::choose:
            return choose(row);
        case MenuStep::back:
            sound(Sound::back);
            return page.back ? page.back() : close();
    }
}

void Menus::click(const Row& row, const MenuLayout& layout, Vec2 at) {
    const Bounds widget = layout.widget(pages_.back().focus);
    if (row.slide) {
        is_sliding_ = widget.grown(0.3).contains(at);
    } else if (row.line.widget == MenuLine::Widget::choice && widget.contains(at) && at.x < widget.centre().x) {
        sound(Sound::move);
        row.nudge(-1);
    } else {
        choose(row);
    }
}

void Menus::follow_pointer(const Page& page, const Happenings::Pointer& pointer, Vec2 size_px) {
    using Act = Happenings::Pointer::Act;
    Open& top = pages_.back();
    const Viewport view = page_view(size_px);
    const MenuLayout layout(picture_of(page), view.visible());
    const Vec2 at = view.to_screen().inverse()(pointer.at_px);
    const auto count = static_cast<int>(page.rows.size());
    if (pointer.act == Act::wheel_up || pointer.act == Act::wheel_down)
        return move_to(std::clamp(top.focus + (pointer.act == Act::wheel_up ? -1 : 1), 0, count - 1));
    if (pointer.act == Act::release) is_sliding_ = false;

    const int index = top.first_shown + static_cast<int>(std::floor((layout.lines_y - at.y) / layout.line_m));
    const bool is_on_a_line = index >= top.first_shown &&
                              index < std::min(count, top.first_shown + layout.shown_count) &&
                              layout.line(index).contains(at);
    if (is_on_a_line && !is_sliding_ && pointer.act != Act::release) {
        move_to(index);
        const auto columns = static_cast<int>(page.rows[index].line.cells.size());
        for (int column = 0; column < columns; ++column) {
            if (layout.cell(index, column, columns).contains(at)) top.column = column;
        }
        if (pointer.act == Act::press) click(page.rows[index], layout, at);
    }
    if (!is_sliding_) return;
    const int focus = pages_.back().focus;
    const Bounds widget = layout.widget(focus);
    page.rows[focus].slide(saturate((at.x - widget.min.x) / widget.size().x));
}

// A press on the other device, a click or Esc leaves the binding as it was.
void Menus::hear(const Page& page, const Intent& intent) {
    if (intent.pressed.empty() && !intent.is_a_click()) return;
    const Open& top = pages_.back();
    const bool fits = !intent.pressed.empty() && intent.pressed != "key:Escape" &&
                      is_on_a_pad(intent.pressed) == is_for_a_pad(top.column);
    listening_left_s_ = since_step_s_ = 0;
    sound(fits ? Sound::choose : Sound::back);
    if (fits) page.rows[top.focus].bind(top.column, intent.pressed);
}

void Menus::handle(const Intent& intent, Vec2 size_px) {
    if (pages_.empty()) return;
    show_focus();
    const Page page = pages_.back().maker();
    if (is_listening()) return hear(page, intent);
    if (intent.step && gap_left_s_ > 0) {
        gap_left_s_ = gap_s;
        has_ignored_a_press_ = true;
        return;
    }
    if (intent.step) {
        is_sliding_ = false;
        since_step_s_ = 0;
        return take_step(page, *intent.step);
    }
    if (intent.pointer) follow_pointer(page, *intent.pointer, size_px);
}

}  // namespace fox
