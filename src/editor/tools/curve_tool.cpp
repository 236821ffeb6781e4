#include "editor/tools/curve_tool.hpp"

#include "editor/canvas/gizmos.hpp"

namespace fox {
namespace {

// Sets a number as near to `value` as its field allows, and leaves it out if that is the default.
void set_curve_number(EditableJson& curve, std::string_view key, double value, double step) {
    const FieldDescription& field = *field_of(LevelSection::terrain, curve.string("type"), key);
    value = std::clamp(std::round(value / step) * step, field.range.min, field.range.max);
    if (std::abs(value - default_number(field)) > step / 2) curve.set(key, json_of(value));
}

// The curve is level where the drag began, and its lip is at the pointer.
void fit_pipe(EditableJson& pipe, Vec2 dragged) {
    const double run_m = std::max(std::abs(dragged.x), 0.01);
    const double rise_m = std::max(dragged.y, 0.1 * run_m);
    set_curve_number(pipe, "radius", (run_m * run_m + rise_m * rise_m) / (2 * rise_m), 0.05);
    if (dragged.x < 0) pipe.set("side", R"("left")");
    set_curve_number(pipe, "angle", 2 * degrees(angle_of({run_m, rise_m})), 1);
}

void fit_bowl(EditableJson& bowl, Vec2 start, Vec2 dragged) {
    bowl.set_point("at", start + Vec2{dragged.x / 2, 0});
    set_curve_number(bowl, "width", std::abs(dragged.x), 0.05);
    set_curve_number(bowl, "depth", dragged.y < -0.3 ? -dragged.y : std::abs(dragged.x) / 2, 0.05);
}

// The arc joins the two ends, and bulges as far from the line between them as the stroke did. A straight stroke makes a
// half circle on its left.
void fit_arc(EditableJson& arc, Vec2 start, Vec2 end, const Polyline& stroke) {
    const double half_m = std::max(distance(start, end) / 2, 0.1);
    const Vec2 left = turned_left(unit_or(end - start, {1, 0}));
    const auto aside_m = [&](Vec2 point) { return dot(point - stroke.front(), left); };
    double bulge_m =
        aside_m(*std::ranges::max_element(stroke, {}, [&](Vec2 point) { return std::abs(aside_m(point)); }));
    if (std::abs(bulge_m) < std::max(0.25, 0.1 * half_m)) bulge_m = half_m;
    const Vec2 outward = bulge_m > 0 ? left : -left;
    const double height_m = std::abs(bulge_m);
    const double radius_m = (half_m * half_m + height_m * height_m) / (2 * height_m);
    const double half_sweep_deg = std::min(2 * degrees(angle_of({half_m, height_m})), 179.0);
    arc.set_point("at", mix(start, end, 0.5) + outward * (height_m - radius_m));
    set_curve_number(arc, "radius", radius_m, 0.01);
    set_curve_number(arc, "from", degrees(angle_of(outward)) - half_sweep_deg, 1);
    set_curve_number(arc, "to", degrees(angle_of(outward)) + half_sweep_deg, 1);
}

}  // namespace

void CurveTool::press(const ToolPointer& pointer) {
    move(pointer, false);
    stroke_ = {pointer.at};
    is_dragged_ = false;
    piece_ = session_.document.add(LevelSection::terrain, new_entry(LevelSection::terrain, type_.name, *start_));
    session_.selection = {*piece_};
}

void CurveTool::move(const ToolPointer& pointer, bool /*is_down*/) {
    if (!piece_) {
        start_ = snapping_.foot(session_, pointer, LevelSection::terrain);
        return;
    }
    stroke_.push_back(pointer.at);
    is_dragged_ = is_dragged_ || distance(pointer.at, stroke_.front()) > session_.camera.metres(10);
    if (!is_dragged_) return;
    const Vec2 dragged = snapping_.point({pointer.at - stroke_.front(), false, pointer.skips_snapping});
    EditableJson curve(new_entry(LevelSection::terrain, type_.name, *start_));
    if (type_.form == TerrainForm::loop)
        set_curve_number(curve, "radius", std::max(std::abs(dragged.x), dragged.y / 2), 0.05);
    if (type_.form == TerrainForm::pipe) fit_pipe(curve, dragged);
    if (type_.form == TerrainForm::bowl) fit_bowl(curve, *start_, dragged);
    if (type_.form == TerrainForm::arc) fit_arc(curve, *start_, *start_ + dragged, stroke_);
    session_.document.set(*piece_, curve.text());
}

void CurveTool::release(const ToolPointer& pointer) {
    if (!piece_) return;
    move(pointer, true);
    is_finished_ = !pointer.adds_to_selection;
    stop(true);
}

bool CurveTool::stop(bool keeps) {
    if (!std::exchange(piece_, std::nullopt)) return false;
    keeps ? session_.document.finish_step() : session_.document.abandon_step();
    return true;
}

std::string_view CurveTool::hint() const {
    switch (type_.form) {
        case TerrainForm::loop:
            return "Drag from the ground up to the top of the loop.";
        case TerrainForm::pipe:
            return "Drag from where the ramp leaves the ground to its lip.";
        case TerrainForm::bowl:
            return "Drag from one rim across to the other, and down for the depth.";
        default:
            return "Drag along the arc, from one end to the other.";
    }
}

void CurveTool::draw(const Painter& world) const {
    if (!start_) return;
    if (!piece_)
        draw_gizmo_line(world, terrain_outline(EditableJson(new_entry(LevelSection::terrain, type_.name, *start_))),
                        gizmo_colours::hovered.faded(0.5), 1);
    draw_handle(world, {DragHandle::Type::point, *start_}, false);
}

}  // namespace fox
