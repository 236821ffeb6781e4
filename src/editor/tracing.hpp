#pragma once

#include "editor/tool.hpp"

namespace fox {

// Draws a line: point by point with clicks, or freehand with one drag. The level shows it as it grows.
class Tracing final : public Tool {
public:
    // A new piece of terrain.
    Tracing(Workbench& bench, const Snapping& snapping, const PieceType& type);
    // A prop's shape.
    Tracing(Workbench& bench, const Snapping& snapping, Ref prop, bool is_one_way);

    void press(const Cursor& cursor) override;
    void move(const Cursor& cursor, bool is_down) override;
    void release(const Cursor& cursor) override;
    bool press_other(const Cursor& /*cursor*/) override { return is_spent_ = !stop(true) || is_spent_; }
    bool stop(bool keeps) override;
    bool take_back() override;
    std::string_view hint() const override;
    void draw(const Painter& world) const override;
    bool is_spent() const override { return is_spent_; }

private:
    Polyline line_through(Polyline points) const;
    // Says whether there were enough.
    bool show(const Polyline& points);

    Workbench& bench_;
    const Snapping& snapping_;
    const PieceType& type_;
    std::optional<Ref> prop_;
    std::optional<Ref> piece_;
    Polyline points_;
    Polyline stroke_;  // Since the button went down.
    std::optional<Vec2> pointer_;
    bool is_freehand_ = false;
    bool is_spent_ = false;
};

}  // namespace fox
