#pragma once

#include "editor/tools/editor_tool.hpp"

namespace fox {

// Adds, moves and removes the places that the prover must visit. They are not part of the level.
class WaypointTool final : public EditorTool {
public:
    WaypointTool(const EditorCamera& camera, Polyline& waypoints) : camera_(camera), waypoints_(waypoints) {}

    void press(const ToolPointer& pointer) override {
        held_ = index_at(pointer.at);
        if (held_ == waypoints_.size()) waypoints_.push_back(pointer.at);
    }
    void move(const ToolPointer& pointer, bool is_down) override {
        if (is_down && held_ && *held_ < waypoints_.size()) waypoints_[*held_] = pointer.at;
    }
    void release(const ToolPointer& /*pointer*/) override { held_.reset(); }
    bool right_click(const ToolPointer& pointer) override {
        const size_t index = index_at(pointer.at);
        if (index == waypoints_.size()) return is_finished_ = true;
        waypoints_.erase(waypoints_.begin() + static_cast<ptrdiff_t>(index));
        return true;
    }
    bool stop(bool /*keeps*/) override { return std::exchange(held_, std::nullopt).has_value(); }
    bool undo_last_click() override {
        if (waypoints_.empty()) return false;
        waypoints_.pop_back();
        return true;
    }
    std::string_view hint() const override {
        return "Click the places that the prover should visit, in order. Drag one to move it; right-click removes it.";
    }
    bool is_finished() const override { return is_finished_; }

private:
    // Returns the number of waypoints if none is there.
    size_t index_at(Vec2 point) const {
        const auto is_there = [&](Vec2 waypoint) { return distance(waypoint, point) < camera_.metres(12); };
        return std::ranges::find_if(waypoints_, is_there) - waypoints_.begin();
    }

    const EditorCamera& camera_;
    Polyline& waypoints_;
    std::optional<size_t> held_;
    bool is_finished_ = false;
};

}  // namespace fox
