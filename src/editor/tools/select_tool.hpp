#pragma once

#include "editor/tools/drag_handles.hpp"
#include "editor/tools/editor_tool.hpp"

namespace fox {

// Selects and moves entries, and drags the handles of the selected one.
class SelectTool final : public EditorTool {
public:
    SelectTool(EditSession& session, const Snapping& snapping) : session_(session), snapping_(snapping) {}

    void press(const ToolPointer& pointer) override;
    void move(const ToolPointer& pointer, bool is_down) override;
    void release(const ToolPointer& pointer) override;
    bool right_click(const ToolPointer& pointer) override;
    bool stop(bool keeps) override;
    std::string_view hint() const override;
    void draw(const Painter& world) const override;

    // Returns whether the pointer was on a point.
    bool delete_hovered_point();

private:
    enum class Drag { none, box, entries, handle };

    std::optional<LevelEntryRef> only_selected() const;
    std::optional<DragHandle> handle_at(Vec2 point) const;
    void drag_entries(const ToolPointer& pointer);
    void click(const ToolPointer& pointer);

    EditSession& session_;
    const Snapping& snapping_;
    Vec2 pointer_;
    Vec2 pressed_at_;
    Drag drag_ = Drag::none;
    bool has_moved_ = false;
    std::optional<LevelEntryRef> hovered_;  // The entry under the pointer, or the one on which a drag began.
    std::optional<DragHandle> handle_;
    std::map<LevelEntryRef, std::string> before_;
};

}  // namespace fox
