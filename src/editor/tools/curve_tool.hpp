#pragma once

#include "editor/tools/editor_tool.hpp"

namespace fox {

// Draws a loop, a pipe, a bowl or an arc with one drag. A click puts down one of the default size.
class CurveTool final : public EditorTool {
public:
    CurveTool(EditSession& session, const Snapping& snapping, const TerrainEntryType& type)
        : session_(session), snapping_(snapping), type_(type) {}

    void press(const ToolPointer& pointer) override;
    void move(const ToolPointer& pointer, bool is_down) override;
    void release(const ToolPointer& pointer) override;
    bool right_click(const ToolPointer& /*pointer*/) override { return is_finished_ = true; }
    bool stop(bool keeps) override;
    std::string_view hint() const override;
    void draw(const Painter& world) const override;
    bool is_finished() const override { return is_finished_; }

private:
    EditSession& session_;
    const Snapping& snapping_;
    const TerrainEntryType& type_;
    std::optional<Vec2> start_;
    Polyline stroke_;  // The pointer's path since the button was pressed.
    std::optional<LevelEntryRef> piece_;
    bool is_dragged_ = false;
    bool is_finished_ = false;
};

}  // namespace fox
