#pragma once

#include "editor/panels/panels.hpp"

namespace fox {

// The level editor: it takes the mouse and the keyboard, and gives a draw list. It knows no window.
class Editor {
public:
    Editor(const EditorFolders& folders, const std::filesystem::path& font, const Clipboard& clipboard, OpenLevel level)
        : desk_(folders, clipboard, std::move(level)), gui_(font, clipboard) {}

    void take(std::span<const DeskEvent> events) { events_.insert(events_.end(), events.begin(), events.end()); }
    void advance(double seconds, Vec2 size_px);
    // It lasts until the next advance().
    const DrawList& picture() const { return picture_; }
    bool is_still() const { return quiet_s_ > 1 && !desk_.is_busy(); }

    void wake() { quiet_s_ = 0; }
    // Lets go of every key and button, and finishes what they were doing.
    void let_go();
    Desk& desk() { return desk_; }
    const Desk& desk() const { return desk_; }

private:
    void take_events();
    void handle_key(const DeskEvent& event);
    void handle_pointer(const DeskEvent& event);
    void handle_button(const DeskEvent& event);
    bool is_over_the_level() const;
    void show_panels();

    Desk desk_;
    Gui gui_;
    PanelState state_;
    std::optional<PanelLayout> layout_;
    std::deque<DeskEvent> events_;
    DrawList picture_;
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
