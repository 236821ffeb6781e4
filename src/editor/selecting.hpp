#pragma once

#include "editor/grips.hpp"
#include "editor/tool.hpp"

namespace fox {

// Selects, moves, and drags the grips of what is selected.
class Selecting final : public Tool {
public:
    Selecting(Workbench& bench, const Snapping& snapping) : bench_(bench), snapping_(snapping) {}

    void press(const Cursor& cursor) override;
    void move(const Cursor& cursor, bool is_down) override;
    void release(const Cursor& cursor) override;
    bool press_other(const Cursor& cursor) override;
    bool stop(bool keeps) override;
    std::string_view hint() const override;
    void draw(const Painter& world) const override;

    // The one that the pointer is on. Says whether there was one.
    bool delete_hovered_point();

private:
    enum class Drag { none, box, entries, grip };

    std::optional<Ref> only_selected() const;
    std::optional<Grip> grip_at(Vec2 point) const;
    void drag_entries(const Cursor& cursor);
    void click(const Cursor& cursor);

    Workbench& bench_;
    const Snapping& snapping_;
    Vec2 pointer_;
    Vec2 pressed_at_;
    Drag drag_ = Drag::none;
    bool has_moved_ = false;
    std::optional<Ref> under_;  // The pointer; or during a drag, the press.
    std::optional<Grip> grip_;
    std::map<Ref, std::string> before_;
};

}  // namespace fox
