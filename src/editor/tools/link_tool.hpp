#pragma once

#include "editor/tools/editor_tool.hpp"

namespace fox {

// Makes one object's field name the object that is clicked. The view can be moved first, so the two may be far apart.
class LinkTool final : public EditorTool {
public:
    LinkTool(EditSession& session, LevelEntryRef source, std::string_view key)
        : session_(session), source_(source), key_(key) {}

    void press(const ToolPointer& /*pointer*/) override {}
    void move(const ToolPointer& pointer, bool is_down) override;
    void release(const ToolPointer& pointer) override;
    bool right_click(const ToolPointer& /*pointer*/) override { return is_finished_ = true; }
    bool stop(bool /*keeps*/) override { return false; }
    std::string_view hint() const override { return "Click the object to link to. Esc gives up."; }
    void draw(const Painter& world) const override;
    bool is_finished() const override { return is_finished_ || !session_.selection.contains(source_); }

private:
    EditSession& session_;
    LevelEntryRef source_;
    std::string key_;
    std::optional<Vec2> pointer_;
    std::optional<LinkTarget> target_;
    bool is_finished_ = false;
};

}  // namespace fox
