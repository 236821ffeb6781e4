#include "editor/tools/draw_tool.hpp"

#include <fmt/format.h>

#include "editor/canvas/gizmos.hpp"
#include "editor/tools/simplified_line.hpp"

namespace fox {

DrawTool::DrawTool(EditSession& session, const Snapping& snapping, const TerrainEntryType& type)
    : session_(session), snapping_(snapping), type_(type) {}

DrawTool::DrawTool(EditSession& session, const Snapping& snapping, LevelEntryRef prop, bool is_one_way)
    : session_(session),
      snapping_(snapping),
      type_(terrain_type_of(is_one_way ? "platform" : "polygon")),
      prop_(prop) {}

// An open line may not turn back, and only a hill may have a vertical step.
Polyline DrawTool::line_through(Polyline points) const {
    if (type_.ends == LineEnds::joined) return without_repeats(points, LineEnds::joined);
    if (points.back().x < points.front().x) std::ranges::reverse(points);
    std::ranges::stable_sort(points, {}, &Vec2::x);
    const auto repeats =
        std::ranges::unique(points, [&](Vec2 a, Vec2 b) { return type_.is_solid ? a == b : a.x == b.x; });
    points.erase(repeats.begin(), repeats.end());
    return points;
}

bool DrawTool::write_to_level(const Polyline& points) {
    Polyline line = line_through(points);
    const bool is_enough = type_.ends == LineEnds::joined ? line.size() >= 3 && std::abs(signed_area(line)) > 1e-3
                                                          : line.back().x - line.front().x >= 0.05;
    if (!is_enough) return false;
    if (prop_) {
        session_.change(*prop_, [&](EditableJson& json) {
            for (Vec2& point : line)
                point = snapping_.point({parse_prop(json).transform().inverse()(point), false, true});
            json.set("collision", type_.is_solid ? R"("solid")" : R"("one_way")").set("shape", json_of(line));
        });
        return true;
    }
    const bool is_smooth = type_.ends == LineEnds::open && (type_.is_solid || is_freehand_);
    std::string json = fmt::format(R"({{"type": "{}", {}"points": {}}})", type_.name,
                                   is_smooth ? R"("smooth": true, )" : "", json_of(line));
    if (!piece_) piece_ = session_.document.add(LevelSection::terrain, json);
    session_.document.set(*piece_, std::move(json));
    return true;
}

void DrawTool::press(const ToolPointer& pointer) {
    const double near_m = session_.camera.metres(8);
    const auto is_at = [&](Vec2 point) {
        return distance(pointer.at, point) < near_m || snapping_.point(pointer) == point;
    };
    if (!points_.empty() && (is_at(points_.back()) || (type_.ends == LineEnds::joined && is_at(points_.front())))) {
        stop(true);
        return;
    }
    points_.push_back(snapping_.point(pointer));
    stroke_ = {pointer.at};
}

void DrawTool::move(const ToolPointer& pointer, bool is_down) {
    pointer_ = snapping_.point(pointer);
    if (points_.empty()) return;
    if (is_down && points_.size() == 1 && !stroke_.empty() &&
        distance(pointer.at, stroke_.front()) > session_.camera.metres(12))
        is_freehand_ = true;
    if (!is_freehand_) {
        Polyline candidate = points_;
        candidate.push_back(*pointer_);
        write_to_level(candidate);
        return;
    }
    // An open line must continue in the direction in which it started.
    const bool turns_back = type_.ends == LineEnds::open && stroke_.size() > 1 &&
                            (pointer.at.x - stroke_.back().x) * (stroke_.back().x - stroke_.front().x) < 0;
    if (!turns_back) stroke_.push_back(pointer.at);
    points_ = simplified_line(stroke_, session_.camera.metres(5));
    for (Vec2& point : points_) point = snapping_.point({point, false, true});
    write_to_level(points_);
}

void DrawTool::release(const ToolPointer& pointer) {
    move(pointer, true);
    if (is_freehand_) stop(true);
}

bool DrawTool::stop(bool keeps) {
    if (points_.empty()) return false;
    is_finished_ = keeps && write_to_level(points_);
    if (is_finished_) {
        session_.selection = {prop_ ? *prop_ : *piece_};
        session_.document.finish_step();
    } else {
        session_.document.abandon_step();
    }
    points_.clear();
    piece_.reset();
    is_freehand_ = false;
    return true;
}

bool DrawTool::undo_last_click() {
    if (points_.size() <= 1 || is_freehand_) return stop(false);
    points_.pop_back();
    session_.document.abandon_step();
    piece_.reset();
    write_to_level(points_);
    return true;
}

std::string_view DrawTool::hint() const {
    return points_.empty() ? "Drag to draw it freehand, or click its points one by one."
                           : "Enter, a right-click or a click on the last point ends it. Esc gives up.";
}

void DrawTool::draw(const Painter& world) const {
    if (!pointer_) return;
    Polyline line = points_;
    if (!is_freehand_) line.push_back(*pointer_);
    draw_gizmo_line(world, line, gizmo_colours::selected);
    for (const Vec2 point : line) draw_handle(world, {DragHandle::Type::point, point}, false);
}

}  // namespace fox
