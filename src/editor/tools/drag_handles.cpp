#include "editor/tools/drag_handles.hpp"

#include "editor/document/edits.hpp"
#include "editor/tools/size_handles.hpp"

namespace fox {
namespace {

using HandleType = DragHandle::Type;

Vec2 rounded(Vec2 point) {
    return Vec2{std::round(point.x * 100), std::round(point.y * 100)} / 100;
}

void fit_to_prop(EditablePath& path, const Prop& prop, const Theme::Prop* theme_prop) {
    using Collision = Prop::Collision;
    const bool is_one_way =
        prop.collision == Collision::one_way ||
        (prop.collision == Collision::theme && theme_prop != nullptr && !theme_prop->platform.empty());
    if (path.points.empty() && theme_prop != nullptr)
        path.points = is_one_way ? theme_prop->platform : theme_prop->solid;
    if (prop.collision == Collision::none) path.points.clear();
    path.to_world = prop.transform();
    path.ends = is_one_way ? LineEnds::open : LineEnds::joined;
    path.min_points = is_one_way ? 2 : 3;
}

// `curve` is the line as it is drawn. The handles for new points lie on it.
void add_path_handles(const EditablePath& path, const Polyline& curve, double gap_m, std::vector<DragHandle>& handles) {
    const auto count = static_cast<int>(path.points.size());
    const auto at = [&](int index) { return index < 0 ? *path.foot : path.to_world(path.points[index % count]); };
    for (int index = 0; index < count; ++index) handles.push_back({HandleType::point, at(index), path.key, index});
    for (int next = path.foot ? 0 : 1; next < count + (path.ends == LineEnds::joined && count > 0 ? 1 : 0); ++next) {
        if (distance(at(next - 1), at(next)) < 1.6 * gap_m) continue;
        Vec2 middle = mix(at(next - 1), at(next), 0.5);
        if (std::ssize(curve) > count + 1 && at(next - 1).x < at(next).x) {
            const auto after = std::ranges::upper_bound(curve, middle.x, {}, &Vec2::x);
            middle = mix(*(after - 1), *after, (middle.x - (after - 1)->x) / (after->x - (after - 1)->x));
        }
        handles.push_back({HandleType::new_point, middle, path.key, next});
    }
    if (path.ends == LineEnds::joined || (count == 0 && !path.foot)) return;
    const Vec2 onward{count > 1 && at(count - 1).x < at(0).x ? -gap_m : gap_m, 0};
    handles.push_back({HandleType::new_point, at(count - 1) + onward, path.key, count});
    if (!path.foot) handles.push_back({HandleType::new_point, at(0) - onward, path.key, 0});
}

EditablePath path_at(const EditSession& session, LevelEntryRef ref, const DragHandle& handle) {
    const std::vector<EditablePath> paths = paths_of(session, ref);
    return *std::ranges::find(paths, handle.key, &EditablePath::key);
}

void write_path(EditSession& session, LevelEntryRef ref, const EditablePath& path) {
    const bool is_a_surface = ref.section == LevelSection::terrain && path.ends == LineEnds::open;
    const Polyline before = is_a_surface ? session.outline_of(ref) : Polyline{};
    session.change(ref, [&](EditableJson& json) { json.set_points(path.key, path.points); });
    if (is_a_surface) keep_on_the_ground(session, before, session.outline_of(ref));
}

Vec2 clamp_to_neighbours(const EditablePath& path, int index, Vec2 point) {
    if (path.least_step_m < 0) return point;
    const double direction = path.points.back().x < path.points.front().x ? -1 : 1;
    const double step_m = path.points.size() == 2 ? 0.05 : path.least_step_m;
    if (index > 0) point.x = direction * std::max(direction * point.x, direction * path.points[index - 1].x + step_m);
    if (index + 1 < std::ssize(path.points))
        point.x = direction * std::min(direction * point.x, direction * path.points[index + 1].x - step_m);
    return point;
}

// One corner of a vertical wall cannot pass the other, so it pushes the other along.
void push_the_wall(EditablePath& path, int index, double x) {
    const double direction = path.points.back().x < path.points.front().x ? -1 : 1;
    const int other = index + (direction * (x - path.points[index].x) > 0 ? 1 : -1);
    if (other < 0 || other >= std::ssize(path.points) || path.points[other].x != path.points[index].x) return;
    path.points[other] = clamp_to_neighbours(path, other, {x, path.points[other].y});
}

}  // namespace

std::vector<EditablePath> paths_of(const EditSession& session, LevelEntryRef ref) {
    const LevelEntrySummary& info = session.entry_index()[ref];
    const EditableJson json = session.entry(ref);
    std::vector<EditablePath> paths;
    for (const FieldDescription& field : fields_of(ref.section, info.type)) {
        if (field.type != FieldDescription::Type::points || info.layer != nullptr) continue;
        EditablePath& path = paths.emplace_back(
            EditablePath{.key = field.key, .points = json.points(field.key), .min_points = field.min_points});
        if (ref.section == LevelSection::objects) path.foot = json.point("at");
        if (ref.section == LevelSection::props)
            fit_to_prop(path, parse_prop(json), session.entry_index().theme_prop_of(json));
        if (ref.section != LevelSection::terrain) continue;
        const TerrainEntryType& type = terrain_type_of(info.type);
        path.ends = type.ends;
        if (type.ends == LineEnds::open) path.least_step_m = type.is_solid ? 0 : 0.05;
    }
    return paths;
}

std::vector<DragHandle> handles_of(const EditSession& session, LevelEntryRef ref) {
    const LevelEntrySummary& info = session.entry_index()[ref];
    if (info.bounds.empty()) return {};
    const EditableJson json = session.entry(ref);
    const double gap_m = session.camera.metres(22);
    std::vector<DragHandle> handles;
    for (const EditablePath& path : paths_of(session, ref))
        add_path_handles(path, ref.section == LevelSection::terrain ? session.outline_of(ref) : Polyline{}, gap_m,
                         handles);
    const Bounds bounds = session.world_bounds(ref);
    for (const FieldDescription& field : fields_of(ref.section, info.type)) {
        if (const auto point = json.point(field.key);
            point && is_world_position(field) && field.key != foot_key(ref.section))
            handles.push_back({HandleType::field, *point, field.key});
        // Nearly every object can ride, so that field has no handle, and is set in the inspector.
        if (field.type == FieldDescription::Type::links ||
            (field.type == FieldDescription::Type::object_id && field.key != "rides"))
            handles.push_back({HandleType::link, {bounds.centre().x, bounds.max.y + gap_m}, field.key});
    }
    std::ranges::copy(size_handles_of(session, ref), std::back_inserter(handles));
    if (ref.section == LevelSection::props) {
        handles.push_back({HandleType::turn, {bounds.centre().x, bounds.max.y + gap_m}});
        handles.push_back({HandleType::scale, bounds.max + Vec2{gap_m, gap_m} / 3});
    }
    return handles;
}

DragHandle insert_point(EditSession& session, LevelEntryRef ref, DragHandle handle) {
    EditablePath path = path_at(session, ref, handle);
    path.points.insert(path.points.begin() + handle.index, rounded(path.to_world.inverse()(handle.at)));
    write_path(session, ref, path);
    handle.type = HandleType::point;
    return handle;
}

void move_handle(EditSession& session, LevelEntryRef ref, const DragHandle& handle, const EditableJson& before, Vec2 to,
                 bool snaps) {
    if (handle.type == HandleType::field)
        return session.change(ref, [&](EditableJson& json) { json.set_point(handle.key, to); });
    if (handle.type == HandleType::size) return resize_entry(session, ref, handle, before, to);
    if (handle.type == HandleType::point) {
        EditablePath path = path_at(session, ref, handle);
        const Vec2 wanted = rounded(path.to_world.inverse()(to));
        if (path.least_step_m == 0) push_the_wall(path, handle.index, wanted.x);
        path.points[handle.index] = clamp_to_neighbours(path, handle.index, wanted);
        return write_path(session, ref, path);
    }
    const Prop prop = parse_prop(before);
    const Vec2 foot = session.foot_to_world(ref)(prop.at);
    const auto set = [&](std::string_view key, double value, double step, double default_value) {
        value = std::round(value / step) * step;
        session.change(ref, [&](EditableJson& json) {
            std::abs(value - default_value) < step / 2 ? json.erase(key) : json.set(key, json_of(value));
        });
    };
    if (handle.type == HandleType::turn)
        return set("angle",
                   std::remainder(prop.angle_deg + degrees(angle_of(to - foot) - angle_of(handle.at - foot)), 360),
                   snaps ? 5 : 0.5, 0);
    set("scale", std::clamp(prop.scale * distance(to, foot) / std::max(0.01, distance(handle.at, foot)), 0.1, 8.0),
        snaps ? 0.05 : 0.01, 1);
}

bool delete_point(EditSession& session, LevelEntryRef ref, const DragHandle& handle) {
    EditablePath path = path_at(session, ref, handle);
    if (path.points.size() <= path.min_points) return false;
    path.points.erase(path.points.begin() + handle.index);
    write_path(session, ref, path);
    return true;
}

}  // namespace fox
