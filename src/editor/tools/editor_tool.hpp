#pragma once

#include "editor/document/edit_session.hpp"

namespace fox {

// The pointer's position in the world, and the modifier keys that are held.
struct ToolPointer {
    Vec2 at;
    bool adds_to_selection = false;  // Shift adds to the selection.
    bool skips_snapping = false;     // Alt turns snapping off.
};

// A way of editing with the pointer. Everything that one gesture changes becomes a single undo step.
class EditorTool {
public:
    virtual ~EditorTool() = default;

    virtual void press(const ToolPointer& pointer) = 0;
    virtual void move(const ToolPointer& pointer, bool is_down) = 0;
    virtual void release(const ToolPointer& pointer) = 0;
    // Returns whether the click did anything.
    virtual bool right_click(const ToolPointer& pointer) = 0;
    // Ends the current gesture, and keeps or discards its changes. Returns whether there was a gesture.
    virtual bool stop(bool keeps) = 0;

    // Undoes the last click of the current gesture. Returns whether there was a gesture.
    virtual bool undo_last_click() { return false; }

    virtual std::string_view hint() const = 0;
    virtual void draw(const Painter& /*world*/) const {}
    // Whether the tool has done its job, so that the select tool should take over.
    virtual bool is_finished() const { return false; }

    // A tool sets this to tell the author why it did nothing.
    std::string refusal;
};

// Snaps points to the grid and to the ground.
class Snapping {
public:
    double grid_m = 0.25;  // Zero turns the grid off.

    Vec2 point(const ToolPointer& pointer) const;
    // Snaps an entry's bottom centre to the grid, and to the ground if that is near.
    Vec2 foot(EditSession& session, const ToolPointer& pointer, LevelSection section) const;
};

}  // namespace fox
