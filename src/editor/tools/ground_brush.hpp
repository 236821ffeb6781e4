#pragma once

#include "editor/tools/editor_tool.hpp"

namespace fox {

// What the author has chosen for the ground brush.
struct BrushSettings {
    static constexpr NumberRange radius_range_m{0.25, 8};

    double radius_m = 1.25;
    Material material = Material::earth;
};

// Digs or adds ground under the pointer as it is dragged. Each stroke becomes one hollow or one polygon, which can be
// reshaped, moved or deleted like any other piece. A stroke that closes a ring also takes in what is inside it.
class GroundBrush final : public EditorTool {
public:
    GroundBrush(EditSession& session, const BrushSettings& settings, bool digs)
        : session_(session), settings_(settings), digs_(digs) {}

    void press(const ToolPointer& pointer) override;
    void move(const ToolPointer& pointer, bool is_down) override;
    void release(const ToolPointer& pointer) override;
    bool right_click(const ToolPointer& /*pointer*/) override { return is_finished_ = true; }
    bool stop(bool keeps) override;
    std::string_view hint() const override;
    void draw(const Painter& world) const override;
    bool is_finished() const override { return is_finished_; }

private:
    void write_to_level();

    EditSession& session_;
    const BrushSettings& settings_;
    bool digs_;
    Polyline stroke_;
    std::optional<Vec2> pointer_;
    std::optional<LevelEntryRef> piece_;
    bool has_met_ground_ = false;
    bool is_finished_ = false;
};

}  // namespace fox
