#include "editor/editor.hpp"

#include <imgui.h>

#include "editor/commands.hpp"

namespace fox {
namespace {

using UiEventType = UiEvent::Type;
using Mouse = UiEvent::Button;

bool works_while_typing(const EditorMenuCommand& command) {
    const bool types_a_letter = command.keys.size() == 1;
    return ((command.menu == "File" || command.menu == "Try") && !types_a_letter) || command.keys == "Ctrl+F";
}

}  // namespace

bool Editor::is_over_the_level() const {
    return layout_ && layout_->level.contains(pointer_px_) && !has_popup_ && !has_a_dialog(state_);
}

void Editor::handle_key(const UiEvent& event) {
    const std::string key = event.text == "Keypad Enter" ? "Return" : event.text;
    // A key that is still held from play must not act here, and repeats must not pile up.
    if (event.is_repeat && (key != repeating_key_ || !events_.empty())) return;
    repeating_key_ = key;
    if (has_popup_ && !has_a_dialog(state_) && key == "Escape") return gui_.clear_focus();
    if (has_a_dialog(state_)) {
        panel_state_.dialog_key = key == "F3" && state_.shows_help ? "Escape" : key;
        return;
    }
    const EditorMenuCommand* command =
        command_for(std::string(event.ctrl ? "Ctrl+" : "") + (event.shift ? "Shift+" : "") + key);
    if (command == nullptr || has_popup_ || (event.is_repeat && !command->repeats)) return;
    if (has_active_widget_ && !works_while_typing(*command)) return;
    commit_inspector_edit(state_, panel_state_);
    if (!command->is_enabled || command->is_enabled(state_)) command->run(state_);
    // The command may have moved the view, or removed the entry under the pointer.
    state_.sync_with_session();
    handle_pointer({.type = UiEventType::move, .at_px = pointer_px_});
}

void Editor::handle_button(const UiEvent& event) {
    const ToolPointer pointer{state_.session().camera.to_world(pointer_px_), event.shift, event.alt};
    if (event.type == UiEventType::press && is_over_the_level()) {
        commit_inspector_edit(state_, panel_state_);
        (event.button == Mouse::left ? is_pressing_ : is_panning_) = true;
        if (event.button == Mouse::left) state_.tool().press(pointer);
        panned_px_ = 0;
    } else if (event.type == UiEventType::release && event.button == Mouse::left) {
        if (std::exchange(is_pressing_, false)) state_.tool().release(pointer);
    } else if (event.type == UiEventType::release && std::exchange(is_panning_, false) &&
               event.button == Mouse::right && panned_px_ < 4) {
        state_.tool().right_click(pointer);
    }
}

void Editor::handle_pointer(const UiEvent& event) {
    EditorCamera& camera = state_.session().camera;
    if (event.type != UiEventType::wheel) {
        const Vec2 moved_px = event.at_px - std::exchange(pointer_px_, event.at_px);
        if (is_panning_) camera.pan(moved_px);
        panned_px_ += length(moved_px);
    } else if (is_over_the_level()) {
        wheel_turns_ += event.at_px.y;
        const auto steps = static_cast<int>(wheel_turns_);
        wheel_turns_ -= steps;
        camera.zoom_by(steps, pointer_px_);
        camera.pan({-40 * event.at_px.x, 0});
    }
    state_.pointer = is_pressing_ || is_over_the_level() ? std::optional(camera.to_world(pointer_px_)) : std::nullopt;
    // When several moves are queued, the select tool needs only the last. Freehand drawing needs them all.
    const bool is_superseded = event.type == UiEventType::move && !events_.empty() &&
                               events_.front().type == UiEventType::move && state_.tool_name().empty();
    if (state_.pointer && !is_superseded) state_.tool().move({*state_.pointer, event.shift, event.alt}, is_pressing_);
    if (event.type == UiEventType::press || event.type == UiEventType::release) handle_button(event);
}

// ImGui sees only the input state at each frame. So a frame gets at most one press or release, at a pointer position
// that ImGui has already seen.
void Editor::process_events() {
    bool has_moved = false;
    while (!events_.empty()) {
        const UiEvent event = events_.front();
        const bool is_a_change =
            event.type != UiEventType::move && event.type != UiEventType::wheel && event.type != UiEventType::text;
        if (is_a_change && has_moved && !is_pressing_) return;
        events_.pop_front();
        quiet_s_ = 0;
        has_moved = true;
        gui_.feed(event);
        if (event.type == UiEventType::focus_lost) is_panning_ = false;
        if (event.type == UiEventType::key_down) handle_key(event);
        if (event.type <= UiEventType::wheel) handle_pointer(event);
        if (is_a_change) return;
    }
}

void Editor::release_input() {
    commit_inspector_edit(state_, panel_state_);
    state_.tool().stop(true);
    events_.clear();
    is_pressing_ = is_panning_ = false;
    quiet_s_ = 0;
    repeating_key_.clear();
    has_active_widget_ = false;
    gui_.clear_focus();
    gui_.feed({UiEventType::focus_lost});
    for (const Mouse button : {Mouse::left, Mouse::right, Mouse::middle})
        gui_.feed({UiEventType::release, pointer_px_, button});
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
    panel("bar", layout_->bar, unscrolled | ImGuiWindowFlags_MenuBar, [&] { show_bar(state_); });
    panel("inspector", layout_->inspector, 0, [&] { show_inspector(state_, panel_state_); });
    panel("findings", layout_->findings, 0, [&] { show_findings(state_); });
    panel("status", layout_->status, unscrolled, [&] { show_status(state_); });
    if (!layout_->list.empty())
        panel("list", layout_->list, unscrolled, [&] { show_entry_list(state_, panel_state_); });
    panel("palette", layout_->palette, unscrolled, [&] { show_palette(state_, panel_state_, gui_); });
    show_dialogs(state_, panel_state_);
    has_active_widget_ = ImGui::IsAnyItemActive();
    has_popup_ = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    if (!has_active_widget_) commit_inspector_edit(state_, panel_state_);
}

void Editor::advance(double seconds, Vec2 size_px) {
    const auto snapshot = [&] {
        return std::tuple(state_.session().revision(), state_.message.text, state_.level.question(), state_.is_busy(),
                          state_.session().camera.view().size_px());
    };
    const auto before = snapshot();
    quiet_s_ += seconds;
    state_.session().camera.resize(size_px);
    process_events();
    state_.advance(seconds, !has_active_widget_ && !has_popup_ && !panel_state_.typed && !is_pressing_);
    if (snapshot() != before) quiet_s_ = 0;
    if (is_idle()) return;

    // Answering a dialog can replace the art that the palette has just drawn from. The panels are then drawn again.
    for (uint64_t drawn_from = 0; drawn_from != state_.session().art_identity();) {
        drawn_from = state_.session().art_identity();
        gui_.begin_frame(size_px, seconds);
        layout_.emplace(size_px, gui_.scale(), state_.shows_list);
        show_panels();
        gui_.end_frame();
        state_.sync_with_session();
    }
    draw_list_ = state_.draw();
    draw_list_.draws.insert(draw_list_.draws.end(), gui_.draws().begin(), gui_.draws().end());
}

}  // namespace fox
