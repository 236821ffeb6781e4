#include "app/menus/menu_stack.hpp"

#include <fmt/format.h>

namespace fox {
namespace {

constexpr double binding_wait_s = 5;
constexpr double press_gap_s = 0.6;

bool is_for_a_pad(size_t slot) {
    return slot >= InputBindings::first_pad_slot;
}

}  // namespace

MenuStack::MenuStack(AssetCollector& art)
    : painter_(art), sound_names_{{Sound::move, art.sound("menu_move")}, {Sound::choose, art.sound("menu_choose")},
                                  {Sound::back, art.sound("menu_back")}, {Sound::refuse, art.sound("menu_refuse")},
                                  {Sound::pause, art.sound("pause")},    {Sound::buy, art.sound("unlock")}} {}

void MenuStack::open(MenuPageFactory factory, int focus, PageUpdater update) {
    pages_.push_back({{focus}, std::move(factory), std::move(update)});
    age_s_ = since_step_s_ = highlight_lag_ = 0;
    scroll_to_focus();
}

void MenuStack::open_unprompted(MenuPageFactory factory) {
    open(std::move(factory));
    press_gap_left_s_ = press_gap_s;
    has_ignored_a_press_ = false;
}

void MenuStack::close() {
    pages_.pop_back();
    age_s_ = since_step_s_ = highlight_lag_ = binding_wait_left_s_ = press_gap_left_s_ = 0;
    is_sliding_ = false;
}

void MenuStack::close_all() {
    while (!pages_.empty()) close();
}

bool MenuStack::is_still() const {
    return pages_.empty() || (since_step_s_ > MenuPainter::settling_s && !is_awaiting_binding() && !has_updated_);
}

MenuViewModel MenuStack::view_model_of(const MenuPage& page) const {
    const OpenPage& top = pages_.back();
    MenuViewModel model = page.view_model;
    for (const MenuRow& row : page.rows) model.lines.push_back(row.line);
    model.focus = std::min(top.focus, static_cast<int>(page.rows.size()) - 1);
    model.column = top.column;
    model.first_shown = top.first_shown;
    model.highlight_lag = highlight_lag_;
    model.age_s = age_s_;
    model.since_input_s = since_step_s_;
    if (const std::string& help = page.rows[model.focus].help; !help.empty()) model.help = help;
    if (press_gap_left_s_ > 0 && has_ignored_a_press_) model.help = "Let go for a moment, then choose.";
    if (is_awaiting_binding()) {
        model.lines[model.focus].cells[top.column] = {"Press..."};
        model.help =
            fmt::format("Press a {}, or wait {:.0f} s to leave it as it is.",
                        is_for_a_pad(top.column) ? "button or push a stick" : "key", std::ceil(binding_wait_left_s_));
    }
    return model;
}

MenuViewModel MenuStack::view_model() const {
    return view_model_of(pages_.back().factory());
}

void MenuStack::draw(DrawList& list, Vec2 size_px) const {
    if (!pages_.empty()) painter_.draw(list, view_model(), size_px);
}

void MenuStack::advance(double seconds) {
    has_updated_ = !pages_.empty() && pages_.back().update && pages_.back().update(seconds, pages_.back());
    if (has_updated_) scroll_to_focus();
    age_s_ += seconds;
    since_step_s_ += seconds;
    highlight_lag_ *= std::exp(-28 * seconds);
    if (is_awaiting_binding()) since_step_s_ = std::min(since_step_s_, MenuPainter::settling_s);
    binding_wait_left_s_ = std::max(0.0, binding_wait_left_s_ - seconds);
    if (press_gap_left_s_ > 0) since_step_s_ = 0;
    press_gap_left_s_ = std::max(0.0, press_gap_left_s_ - seconds);
}

void MenuStack::scroll_to_focus() {
    const MenuViewModel model = view_model();
    const int shown = MenuLayout(model, {}).shown_count;
    OpenPage& top = pages_.back();
    top.focus = model.focus;
    // A page that has lost rows, or has room for more, scrolls back.
    top.first_shown = std::min(top.first_shown, static_cast<int>(model.lines.size()) - shown);
    top.first_shown = std::clamp(top.first_shown, std::max(0, top.focus - shown + 1), top.focus);
}

void MenuStack::move_to(int focus) {
    const int from = std::exchange(pages_.back().focus, focus);
    if (from == focus) return;
    highlight_lag_ += focus - from;
    since_step_s_ = 0;
    play_sound(Sound::move);
    scroll_to_focus();
}

void MenuStack::choose(const MenuRow& row) {
    play_sound(row.choose || row.bind ? Sound::choose : Sound::refuse);
    if (row.bind) binding_wait_left_s_ = binding_wait_s;
    if (row.choose) row.choose();
}

void MenuStack::handle_step(const MenuPage& page, MenuStep step) {
    OpenPage& top = pages_.back();
    const MenuRow& row = page.rows[top.focus];
    const auto count = static_cast<int>(page.rows.size());
    const int direction = step == MenuStep::up || step == MenuStep::left ? -1 : 1;
    switch (step) {
        case MenuStep::up:
        case MenuStep::down:
            return move_to((top.focus + direction + count) % count);
        case MenuStep::left:
        case MenuStep::right:
            if (row.bind)
                top.column = std::clamp(top.column + direction, 0, static_cast<int>(row.line.cells.size()) - 1);
            if (row.adjust) row.adjust(direction);
            if (row.bind || row.adjust) play_sound(Sound::move);
            return;
        case MenuStep::choose:
            return choose(row);
        case MenuStep::back:
            play_sound(Sound::back);
            return page.back ? page.back() : close();
    }
}

void MenuStack::click(const MenuRow& row, const MenuLayout& layout, Vec2 at) {
    const Bounds widget = layout.widget(pages_.back().focus);
    if (row.slide) {
        is_sliding_ = widget.grown(0.3).contains(at);
    } else if (row.line.widget == MenuLine::Widget::choice && widget.contains(at) && at.x < widget.centre().x) {
        play_sound(Sound::move);
        row.adjust(-1);
    } else {
        choose(row);
    }
}

void MenuStack::handle_pointer(const MenuPage& page, const InputEvents::Pointer& pointer, Vec2 size_px) {
    using Activity = InputEvents::Pointer::Type;
    OpenPage& top = pages_.back();
    const Viewport view = menu_viewport(size_px);
    const MenuLayout layout(view_model_of(page), view.visible());
    const Vec2 at = view.to_screen().inverse()(pointer.at_px);
    const auto count = static_cast<int>(page.rows.size());
    if (pointer.type == Activity::wheel_up || pointer.type == Activity::wheel_down)
        return move_to(std::clamp(top.focus + (pointer.type == Activity::wheel_up ? -1 : 1), 0, count - 1));
    if (pointer.type == Activity::release) is_sliding_ = false;

    const int index = top.first_shown + static_cast<int>(std::floor((layout.lines_y - at.y) / layout.line_m));
    const bool is_on_a_line = index >= top.first_shown &&
                              index < std::min(count, top.first_shown + layout.shown_count) &&
                              layout.line(index).contains(at);
    if (is_on_a_line && !is_sliding_ && pointer.type != Activity::release) {
        move_to(index);
        const auto columns = static_cast<int>(page.rows[index].line.cells.size());
        for (int column = 0; column < columns; ++column) {
            if (layout.cell(index, column, columns).contains(at)) top.column = column;
        }
        if (pointer.type == Activity::press) click(page.rows[index], layout, at);
    }
    if (!is_sliding_) return;
    const int focus = pages_.back().focus;
    const Bounds widget = layout.widget(focus);
    page.rows[focus].slide(saturate((at.x - widget.min.x) / widget.size().x));
}

// Binds the pressed control to the chosen slot. A press on the other device, a click or Esc leaves the binding
// unchanged.
void MenuStack::capture_binding(const MenuPage& page, const MappedInputEvent& intent) {
    if (intent.pressed.empty() && !intent.is_a_click()) return;
    const OpenPage& top = pages_.back();
    const bool fits = !intent.pressed.empty() && intent.pressed != "key:Escape" &&
                      is_on_a_pad(intent.pressed) == is_for_a_pad(top.column);
    binding_wait_left_s_ = since_step_s_ = 0;
    play_sound(fits ? Sound::choose : Sound::back);
    if (fits) page.rows[top.focus].bind(top.column, intent.pressed);
}

void MenuStack::handle(const MappedInputEvent& intent, Vec2 size_px) {
    if (pages_.empty()) return;
    scroll_to_focus();
    const MenuPage page = pages_.back().factory();
    if (is_awaiting_binding()) return capture_binding(page, intent);
    if (intent.step && press_gap_left_s_ > 0) {
        press_gap_left_s_ = press_gap_s;
        has_ignored_a_press_ = true;
        return;
    }
    if (intent.step) {
        is_sliding_ = false;
        since_step_s_ = 0;
        return handle_step(page, *intent.step);
    }
    if (intent.pointer) handle_pointer(page, *intent.pointer, size_px);
}

}  // namespace fox
