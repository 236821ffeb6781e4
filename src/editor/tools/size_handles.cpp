#include "editor/tools/size_handles.hpp"

namespace fox {
namespace {

constexpr Vec2 rightward{1, 0};

// One way to set one number by dragging.
struct SizeControl {
    std::string_view key;
    double value;
    Vec2 at;
    Vec2 axis;                                 // How far the handle moves when the value grows by 1.
    bool is_edge = false;                      // It is on an edge of the object's bounds.
    double least = -1e9;                       // This applies as well as the field's own range.
    std::optional<Vec2> pivot = std::nullopt;  // If this is set, the value is the handle's angle round it, in degrees.
};

std::vector<SizeControl> curve_controls(const TerrainPiece& curve) {
    const auto along = [](std::string_view key, double metres, Vec2 origin, Vec2 axis) {
        return SizeControl{key, metres, origin + axis * metres, axis};
    };
    const auto& [radius_m, side, angle_deg, floor_m, deck_m] = curve.pipe;
    const double outward = side == PipeShape::Side::left ? -1 : 1;
    const Vec2 lip = up + direction(radians(angle_deg - 90));
    const ArcShape& arc = curve.arc;
    const auto arc_end = [&](std::string_view key, double end_deg) {
        const Vec2 ray = direction(radians(end_deg));
        return SizeControl{.key = key,
                           .value = end_deg,
                           .at = curve.at + ray * arc.radius_m,
                           .axis = turned_left(ray),
                           .pivot = curve.at};
    };
    const Vec2 arc_middle = direction(radians(mix(arc.from_deg, arc.to_deg, 0.5)));
    SizeControl bowl_width = along("width", curve.bowl.width_m, curve.at, rightward / 2);
    bowl_width.least = curve.bowl.floor_m + 1;
    switch (curve.type->form) {
        case TerrainForm::loop:
            return {along("radius", curve.loop_radius_m, curve.at, up * 2)};
        case TerrainForm::pipe:
            return {along("radius", radius_m, curve.at + Vec2{outward * floor_m / 2, 0}, {outward * lip.x, lip.y})};
        case TerrainForm::bowl:
            return {bowl_width, along("depth", curve.bowl.depth_m, curve.at, -up)};
        case TerrainForm::arc:
            return {along("radius", arc.radius_m, curve.at, arc_middle),
                    along("thickness", arc.thickness_m, curve.at + arc_middle * arc.radius_m, arc_middle),
                    arc_end("from", arc.from_deg), arc_end("to", arc.to_deg)};
        case TerrainForm::points:
            break;
    }
    return {};
}

Bounds bounds_with(const EditSession& session, EditableJson object, std::string_view key, double value) {
    return object_bounds(session.entry_index().parse_object(object.set(key, json_of(value))).value());
}

// The kinds do not say what their fields do to their shapes, so this finds out by changing the field a little.
void add_object_controls(const EditSession& session, const EditableJson& json, const LevelObject& object,
                         const FieldDescription& field, std::vector<SizeControl>& controls) {
    const std::string_view key = field.key;
    const double value = std::clamp(json.number(key, default_number(field)), field.range.min, field.range.max);
    const double change = value + 0.1 <= field.range.max ? 0.1 : -0.1;
    const Bounds bounds = object_bounds(object);
    const Bounds changed = bounds_with(session, json, key, value + change);
    const Vec2 growth = (changed.size() - bounds.size()) / change;
    const Vec2 centre = bounds.centre();
    if (key == "width" && growth.x > 0.1) {
        controls.push_back({key, value, {bounds.max.x, centre.y}, rightward * growth.x, true});
        controls.push_back({key, value, {bounds.min.x, centre.y}, -rightward * growth.x, true});
    } else if (key == "width") {
        controls.push_back({key, value, object.at + rightward * (value / 2), rightward / 2});
    } else if (key == "size" || key == "radius") {
        // A radius that does not change the shape is a reach, such as that of a blast.
        controls.push_back(growth.y > 0.1 ? SizeControl{key, value, bounds.max, (changed.max - bounds.max) / change}
                                          : SizeControl{key, value, centre + rightward * value, rightward});
    } else if (growth.y > 0.1) {
        controls.push_back({key, value, {centre.x, bounds.max.y}, up * growth.y, true});
        if (object.spec.ground_snap == GroundSnap::as_placed)
            controls.push_back({key, value, {centre.x, bounds.min.y}, -up * growth.y, true});
    } else {
        controls.push_back({key, value, (key == "length" ? centre : object.at) + up * value, up});
    }
}

std::vector<SizeControl> controls_of(const EditSession& session, LevelSection section, const EditableJson& json) {
    constexpr std::array<std::string_view, 6> size_keys{"width", "height", "depth", "size", "radius", "length"};
    if (const auto curve = section == LevelSection::terrain ? parse_curve(json) : std::nullopt)
        return curve_controls(*curve);
    const auto object = section == LevelSection::objects ? session.entry_index().parse_object(json) : std::nullopt;
    std::vector<SizeControl> controls;
    for (const FieldDescription& field : fields_of(section, json.string("type"))) {
        if (object && field.type == FieldDescription::Type::number && std::ranges::count(size_keys, field.key) > 0)
            add_object_controls(session, json, *object, field, controls);
    }
    return controls;
}

double dragged_value(const SizeControl& control, Vec2 to) {
    if (control.pivot) {
        const double turned_deg = std::remainder(degrees(angle_of(to - *control.pivot)) - control.value, 360);
        return std::round((control.value + turned_deg) / 5) * 5;
    }
    const double wanted = control.value + dot(to - control.at, control.axis) / dot(control.axis, control.axis);
    return std::max(std::round(wanted * 20) / 20, control.least);
}

}  // namespace

std::vector<DragHandle> size_handles_of(const EditSession& session, LevelEntryRef ref) {
    // Handles would cover something that is this small on the screen, and it could no longer be dragged.
    constexpr double smallest_px = 26;
    const Vec2 size = session.entry_index()[ref].bounds.size();
    if (std::max(size.x, size.y) < session.camera.metres(smallest_px)) return {};
    std::vector<DragHandle> handles;
    for (const SizeControl& control : controls_of(session, ref.section, session.entry(ref)))
        handles.push_back({DragHandle::Type::size, control.at, control.key, static_cast<int>(handles.size()),
                           unit_or(control.axis, up)});
    return handles;
}

void resize_entry(EditSession& session, LevelEntryRef ref, const DragHandle& handle, const EditableJson& before,
                  Vec2 to) {
    const SizeControl control = controls_of(session, ref.section, before).at(handle.index);
    const FieldDescription& field = *field_of(ref.section, before.string("type"), control.key);
    const double value = std::clamp(dragged_value(control, to), field.range.min, field.range.max);
    EditableJson json = before;
    if (value != control.value) json.set(control.key, json_of(value));
    if (control.is_edge) {
        const Bounds old_bounds = bounds_with(session, before, control.key, control.value);
        const Bounds new_bounds = bounds_with(session, before, control.key, value);
        const Vec2 outward = unit_or(control.axis, up);
        const Vec2 slip = outward.x + outward.y > 0 ? old_bounds.min - new_bounds.min : old_bounds.max - new_bounds.max;
        json = moved_entry(ref.section, json, outward * dot(slip, outward));
    }
    session.document.set(ref, json.text());
}

}  // namespace fox
