#include "editor/editor.hpp"

#include <imgui.h>

#include "editor/commands.hpp"

namespace fox {
namespace {

using Type = DeskEvent::Type;
using Mouse = DeskEvent::Button;

}  // namespace

bool Editor::is_over_the_level() const {
    return layout_ && layout_->level.contains(pointer_px_) && !has_popup_ && !has_a_dialog(desk_);
}

void Editor::handle_key(const DeskEvent& event) {
    const std::string key = event.text == "Keypad Enter" ? "Return" : event.text;
    // A key that is still held from play must not act here, and repeats must not pile up.
    if (event.is_repeat && (key != repeating_key_ || !events_.empty())) return;
    repeating_key_ = key;
    if (has_popup_ && !has_a_dialog(desk_) && key == "Escape") return gui_.let_go();
    if (has_a_dialog(desk_)) {
        state_.dialog_key = key == "F3" && desk_.shows_help ? "Escape" : key;
        return;
    }
    const Command* command = command_for(std::string(event.ctrl ? "Ctrl+" : "") + (event.shift ? "Shift+" : "") + key);
    if (command == nullptr || has_popup_ || (event.is_repeat && !command->repeats)) return;
    if (has_active_widget_ && command->menu != "File" && command->menu != "Try") return;
    finish_inspecting(desk_, state_);
    if (!command->is_possible || command->is_possible(desk_)) command->run(desk_);
    // The view may have moved under the pointer, or what was there may have gone.
    desk_.follow_bench();
    handle_pointer({.type = Type::move, .at_px = pointer_px_});
}

void Editor::handle_button(const DeskEvent& event) {
    const Cursor cursor{desk_.bench().lens.in_the_world(pointer_px_), event.shift, event.alt};
    if (event.type == Type::press && is_over_the_level()) {
        finish_inspecting(desk_, state_);
        (event.button == Mouse::left ? is_pressing_ : is_panning_) = true;
        if (event.button == Mouse::left) desk_.tool().press(cursor);
        panned_px_ = 0;
    } else if (event.type == Type::release && event.button == Mouse::left) {
        if (std::exchange(is_pressing_, false)) desk_.tool().release(cursor);
    } else if (event.type == Type::release && std::exchange(is_panning_, false) && event.button == Mouse::right &&
               panned_px_ < 4) {
        desk_.tool().press_other(cursor);
    }
}

void Editor::handle_pointer(const DeskEvent& event) {
    Lens& lens = desk_.bench().lens;
    if (event.type != Type::wheel) {
        const Vec2 moved_px = event.at_px - std::exchange(pointer_px_, event.at_px);
        if (is_panning_) lens.pan(moved_px);
        panned_px_ += length(moved_px);
    } else if (is_over_the_level()) {
        wheel_turns_ += event.at_px.y;
        const auto steps = static_cast<int>(wheel_turns_);
        wheel_turns_ -= steps;
        lens.zoom_by(steps, pointer_px_);
        lens.pan({-40 * event.at_px.x, 0});
    }
    desk_.pointer = is_pressing_ || is_over_the_level() ? std::optional(lens.in_the_world(pointer_px_)) : std::nullopt;
    // Of several moves in a row, only a freehand line wants more than the last.
    const bool is_overtaken =
        event.type == Type::move && !events_.empty() && events_.front().type == Type::move && desk_.tool_name().empty();
    if (desk_.pointer && !is_overtaken) desk_.tool().move({*desk_.pointer, event.shift, event.alt}, is_pressing_);
    if (event.type == Type::press || event.type == Type::release) handle_button(event);
}

// The panels see only the state at each frame, so a frame gets one press or release, at a place that they have seen.
void Editor::take_events() {
    bool has_moved = false;
    while (!events_.empty()) {
        const DeskEvent event = events_.front();
        const bool is_a_change = event.type != Type::move && event.type != Type::wheel && event.type != Type::text;
        if (is_a_change && has_moved && !is_pressing_) return;
        events_.pop_front();
        quiet_s_ = 0;
        has_moved = true;
        gui_.feed(event);
        if (event.type == Type::look_away) is_panning_ = false;
        if (event.type == Type::key_down) handle_key(event);
        if (event.type <= Type::wheel) handle_pointer(event);
        if (is_a_change) return;
    }
}

void Editor::let_go() {
    finish_inspecting(desk_, state_);
    desk_.tool().stop(true);
    events_.clear();
    is_pressing_ = is_panning_ = false;
    quiet_s_ = 0;
    repeating_key_.clear();
    has_active_widget_ = false;
    gui_.let_go();
    gui_.feed({Type::look_away});
    for (const Mouse button : {Mouse::left, Mouse::right, Mouse::middle})
        gui_.feed({Type::release, pointer_px_, button});
}

void Editor::show_panels() {
    const auto panel = [](const char* name, const Bounds& place, ImGuiWindowFlags flags,
                          const std::function<void()>& fill) {
        ImGui::SetNextWindowPos({static_cast<float>(place.min.x), static_cast<float>(place.min.y)});
        ImGui::SetNextWindowSize({static_cast<float>(place.size().x), static_cast<float>(place.size().y)});
        if (ImGui::Begin(name, nullptr,
                         flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove))
            fill();
        ImGui::End();
    };
    constexpr ImGuiWindowFlags unscrolled = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
    panel("bar", layout_->bar, unscrolled | ImGuiWindowFlags_MenuBar, [&] { show_bar(desk_); });
    panel("inspector", layout_->inspector, 0, [&] { show_inspector(desk_, state_); });
    panel("findings", layout_->findings, 0, [&] { show_findings(desk_); });
    panel("status", layout_->status, unscrolled, [&] { show_status(desk_); });
    panel("palette", layout_->palette, unscrolled, [&] { show_palette(desk_, state_, gui_); });
    show_dialogs(desk_, state_);
    has_active_widget_ = ImGui::IsAnyItemActive();
    has_popup_ = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    if (!has_active_widget_) finish_inspecting(desk_, state_);
}

void Editor::advance(double seconds, Vec2 size_px) {
    const auto seen = [&] {
        return std::tuple(desk_.bench().revision(), desk_.message.text, desk_.level.question(), desk_.is_busy(),
                          desk_.bench().lens.view().size_px());
    };
    const auto before = seen();
    quiet_s_ += seconds;
    desk_.bench().lens.resize(size_px);
    take_events();
    desk_.advance(seconds, !has_active_widget_ && !has_popup_ && !state_.typed && !is_pressing_);
    if (seen() != before) quiet_s_ = 0;
    if (is_still()) return;

    // A dialog's answer can replace the art that the palette has just drawn from.
    for (uint64_t drawn_from = 0; drawn_from != desk_.bench().art_identity();) {
        drawn_from = desk_.bench().art_identity();
        gui_.begin_frame(size_px, seconds);
        layout_.emplace(size_px, gui_.scale());
        show_panels();
        gui_.end_frame();
        desk_.follow_bench();
    }
    picture_ = desk_.draw();
    picture_.draws.insert(picture_.draws.end(), gui_.draws().begin(), gui_.draws().end());
}

}  // namespace fox
