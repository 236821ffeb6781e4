#pragma once

#include "editor/panels/panels.hpp"

namespace fox {

// The level editor. It takes mouse and keyboard events and produces a draw list, and knows nothing of the window.
class Editor {
public:
    Editor(const EditorFolders& folders, const std::filesystem::path& font, const Clipboard& clipboard,
           LevelFileController level, LetterSource letter_source = {})
        : state_(folders, clipboard, std::move(level)), gui_(font, clipboard, std::move(letter_source)) {}

    void queue_events(std::span<const UiEvent> events) { events_.insert(events_.end(), events.begin(), events.end()); }
    void advance(double seconds, Vec2 size_px);
    // The list is valid until the next advance().
    const DrawList& draw_list() const { return draw_list_; }
    // Whether nothing has happened for a second, so that the editor need not be drawn again.
    bool is_idle() const { return quiet_s_ > 1 && !state_.is_busy(); }

    void wake() { quiet_s_ = 0; }
    // Releases every key and button, and finishes the edit that they were making.
    void release_input();
    EditorState& state() { return state_; }
    const EditorState& state() const { return state_; }

private:
    void process_events();
    void handle_key(const UiEvent& event);
    void handle_pointer(const UiEvent& event);
    void handle_button(const UiEvent& event);
    bool is_over_the_level() const;
    void show_panels();

    EditorState state_;
    ImGuiAdapter gui_;
    EditorPanelsState panel_state_;
    std::optional<PanelLayout> layout_;
    std::deque<UiEvent> events_;
    DrawList draw_list_;
    Vec2 pointer_px_{-1, -1};
    std::string repeating_key_;
    bool is_pressing_ = false;
    bool is_panning_ = false;
    bool has_popup_ = false;
    bool has_active_widget_ = false;
    double panned_px_ = 0;
    double wheel_turns_ = 0;
    double quiet_s_ = 0;
};

}  // namespace fox
