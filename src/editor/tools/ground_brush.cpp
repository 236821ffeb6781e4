#include "editor/tools/ground_brush.hpp"

#include <fmt/format.h>

#include "editor/canvas/gizmos.hpp"
#include "editor/tools/simplified_line.hpp"
#include "physics/geometry/polygons.hpp"

namespace fox {
namespace {

constexpr int brush_corners = 20;

// Returns the outer edge of the area that a circle covers as it moves along the path, or nothing if rounding has made
// that edge cross itself.
Polyline swept_outline(const Polyline& path, double radius_m) {
    std::vector<Polyline> parts;
    for (size_t index = 0; index < path.size(); ++index) {
        parts.push_back(circle_points(path[index], radius_m, brush_corners));
        if (index == 0 || path[index] == path[index - 1]) continue;
        const Vec2 aside = turned_left(unit_or(path[index] - path[index - 1], up)) * radius_m;
        parts.push_back({path[index - 1] + aside, path[index] + aside, path[index] - aside, path[index - 1] - aside});
    }
    const std::vector<Polyline> outlines = merged_outlines(parts);
    if (outlines.empty()) return {};
    Polyline outline =
        *std::ranges::max_element(outlines, {}, [](const Polyline& one) { return std::abs(signed_area(one)); });
    outline.push_back(outline.front());
    outline = simplified_line(outline, radius_m * 0.02);
    for (Vec2& point : outline) point = Vec2{std::round(point.x * 100), std::round(point.y * 100)} / 100;
    outline = without_repeats(outline, LineEnds::joined);
    return outline.size() < 3 || find_crossing(outline) ? Polyline{} : outline;
}

}  // namespace

void GroundBrush::write_to_level() {
    const Polyline outline = swept_outline(simplified_line(stroke_, settings_.radius_m * 0.08), settings_.radius_m);
    if (outline.empty() || !world_bounds.contains(Bounds::of(outline))) return;
    EditableJson piece(fmt::format(R"({{"type": "{}"}})", digs_ ? "hollow" : "polygon"));
    if (!digs_ && settings_.material != Material::earth)
        piece.set("material", json_string(material_names[static_cast<size_t>(settings_.material)]));
    piece.set("points", json_of(outline));
    if (!piece_) piece_ = session_.document.add(LevelSection::terrain, piece.text());
    session_.document.set(*piece_, piece.text());
}

void GroundBrush::press(const ToolPointer& pointer) {
    session_.selection.clear();
    has_met_ground_ = false;
    stroke_ = {pointer.at};
    move(pointer, true);
}

void GroundBrush::move(const ToolPointer& pointer, bool is_down) {
    pointer_ = pointer.at;
    if (!is_down || stroke_.empty() || (piece_ && distance(pointer.at, stroke_.back()) < session_.camera.metres(3)))
        return;
    if (digs_ && !has_met_ground_) {
        const Terrain& terrain = session_.preview().level().terrain;
        has_met_ground_ = terrain.contains(pointer.at) ||
                          terrain.touches(Shape::circle(settings_.radius_m, pointer.at)) ||
                          terrain.touches(Shape::line(stroke_.back(), pointer.at + up * 0.001));
    }
    // With Shift, the stroke is a straight line from where it began.
    if (pointer.adds_to_selection) stroke_.resize(1);
    stroke_.push_back(pointer.at);
    write_to_level();
}

void GroundBrush::release(const ToolPointer& pointer) {
    if (stroke_.empty()) return;
    move(pointer, true);
    if (digs_ && !has_met_ground_) refusal = "There is no ground there to dig.";
    stop(true);
}

bool GroundBrush::stop(bool keeps) {
    if (std::exchange(stroke_, {}).empty()) return false;
    keeps && (has_met_ground_ || !digs_) ? session_.document.finish_step() : session_.document.abandon_step();
    piece_.reset();
    return true;
}

std::string_view GroundBrush::hint() const {
    return digs_ ? "Drag to dig; with Shift, in a straight line. [ and ] size the brush. Esc puts it away."
                 : "Drag to add ground; with Shift, in a straight line. [ and ] size the brush. Esc puts it away.";
}

void GroundBrush::draw(const Painter& world) const {
    if (!pointer_) return;
    Polyline rim = circle_points(*pointer_, settings_.radius_m, 2 * brush_corners);
    rim.push_back(rim.front());
    draw_gizmo_line(world, rim, digs_ ? gizmo_colours::roll : gizmo_colours::reference);
}

}  // namespace fox
