#pragma once

#include "editor/workbench.hpp"

namespace fox {

// The pointer on the level.
struct Cursor {
    Vec2 at;
    bool adds = false;     // To the selection.
    bool is_free = false;  // Of snapping.
};

// One way of using the pointer. Whatever it changes is a single step once it lets go.
class Tool {
public:
    virtual ~Tool() = default;

    virtual void press(const Cursor& cursor) = 0;
    virtual void move(const Cursor& cursor, bool is_down) = 0;
    virtual void release(const Cursor& cursor) = 0;
    // The other button. Says whether it meant anything.
    virtual bool press_other(const Cursor& cursor) = 0;
    // Ends what is under way, keeping it or not. Says whether anything was.
    virtual bool stop(bool keeps) = 0;

    // The last click of what is under way. Says whether anything was.
    virtual bool take_back() { return false; }

    virtual std::string_view hint() const = 0;
    virtual void draw(const Painter& /*world*/) const {}
    // It has done its job, and selecting should take over.
    virtual bool is_spent() const { return false; }
};

// Where a point goes, given the grid and the ground.
class Snapping {
public:
    double grid_m = 0.25;  // None at 0.

    Vec2 point(const Cursor& cursor) const;
    // For the foot of a thing, which takes to ground that is near.
    Vec2 foot(Workbench& bench, const Cursor& cursor, Part part) const;
};

}  // namespace fox
