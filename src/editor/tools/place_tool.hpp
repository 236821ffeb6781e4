#pragma once

#include "editor/tools/editor_tool.hpp"

namespace fox {

// Puts down one object, prop or prefab with each click, or drags out a camera region.
class PlaceTool final : public EditorTool {
public:
    using Picture = std::function<void(const Painter&)>;

    // The picture follows the pointer. Its origin is the entry's bottom centre.
    PlaceTool(EditSession& session, const Snapping& snapping, LevelSection section, std::string type,
              Picture picture = {})
        : session_(session),
          snapping_(snapping),
          section_(section),
          type_(std::move(type)),
          picture_(std::move(picture)) {}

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
    LevelSection section_;
    std::string type_;
    Picture picture_;
    std::optional<Vec2> foot_;
    Vec2 pressed_at_;
    std::optional<LevelEntryRef> held_;
    bool is_finished_ = false;
};

}  // namespace fox
