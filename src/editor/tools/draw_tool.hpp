#pragma once

#include "editor/tools/editor_tool.hpp"

namespace fox {

// Draws a line: point by point with clicks, or freehand with one drag. The level shows it as it grows.
class DrawTool final : public EditorTool {
public:
    // Draws a new terrain piece.
    DrawTool(EditSession& session, const Snapping& snapping, const TerrainEntryType& type);
    // Draws a prop's collision shape.
    DrawTool(EditSession& session, const Snapping& snapping, LevelEntryRef prop, bool is_one_way);

    void press(const ToolPointer& pointer) override;
    void move(const ToolPointer& pointer, bool is_down) override;
    void release(const ToolPointer& pointer) override;
    bool right_click(const ToolPointer& /*pointer*/) override { return is_finished_ = !stop(true) || is_finished_; }
    bool stop(bool keeps) override;
    bool undo_last_click() override;
    std::string_view hint() const override;
    void draw(const Painter& world) const override;
    bool is_finished() const override { return is_finished_; }

private:
    Polyline line_through(Polyline points) const;
    // Writes the line into the level. Returns false if the points are too few or too close together.
    bool write_to_level(const Polyline& points);

    EditSession& session_;
    const Snapping& snapping_;
    const TerrainEntryType& type_;
    std::optional<LevelEntryRef> prop_;
    std::optional<LevelEntryRef> piece_;
    Polyline points_;
    Polyline stroke_;  // The pointer's path since the button was pressed.
    std::optional<Vec2> pointer_;
    bool is_freehand_ = false;
    bool is_finished_ = false;
};

}  // namespace fox
