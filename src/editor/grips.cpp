#include "editor/grips.hpp"

#include "editor/riders.hpp"

namespace fox {
namespace {

using Type = Grip::Type;

Vec2 rounded(Vec2 point) {
    return Vec2{std::round(point.x * 100), std::round(point.y * 100)} / 100;
}

void fit_to_prop(Path& path, const Prop& prop, const Theme::Prop* look) {
    using Collision = Prop::Collision;
    const bool is_one_way = prop.collision == Collision::one_way ||
                            (prop.collision == Collision::theme && look != nullptr && !look->platform.empty());
    if (path.points.empty() && look != nullptr) path.points = is_one_way ? look->platform : look->solid;
    if (prop.collision == Collision::none) path.points.clear();
    path.to_world = prop.place();
    path.ends = is_one_way ? Ends::open : Ends::joined;
    path.at_least = is_one_way ? 2 : 3;
}

// `curve` is the line as it is drawn, on which a new point then begins.
void add_grips(const Path& path, const Polyline& curve, double gap_m, std::vector<Grip>& grips) {
    const auto count = static_cast<int>(path.points.size());
    const auto at = [&](int index) { return index < 0 ? *path.foot : path.to_world(path.points[index % count]); };
    for (int index = 0; index < count; ++index) grips.push_back({Type::point, at(index), path.key, index});
    for (int next = path.foot ? 0 : 1; next < count + (path.ends == Ends::joined && count > 0 ? 1 : 0); ++next) {
        if (distance(at(next - 1), at(next)) < 1.6 * gap_m) continue;
        Vec2 middle = mix(at(next - 1), at(next), 0.5);
        if (std::ssize(curve) > count + 1 && at(next - 1).x < at(next).x) {
            const auto after = std::ranges::upper_bound(curve, middle.x, {}, &Vec2::x);
            middle = mix(*(after - 1), *after, (middle.x - (after - 1)->x) / (after->x - (after - 1)->x));
        }
        grips.push_back({Type::new_point, middle, path.key, next});
    }
    if (path.ends == Ends::joined || (count == 0 && !path.foot)) return;
    const Vec2 onward{count > 1 && at(count - 1).x < at(0).x ? -gap_m : gap_m, 0};
    grips.push_back({Type::new_point, at(count - 1) + onward, path.key, count});
    if (!path.foot) grips.push_back({Type::new_point, at(0) - onward, path.key, 0});
}

Path path_at(const Workbench& bench, Ref ref, const Grip& grip) {
    const std::vector<Path> paths = paths_of(bench, ref);
    return *std::ranges::find(paths, grip.key, &Path::key);
}

void store(Workbench& bench, Ref ref, const Path& path) {
    const bool is_a_surface = ref.part == Part::terrain && path.ends == Ends::open;
    const Polyline before = is_a_surface ? bench.line_of(ref) : Polyline{};
    bench.change(ref, [&](JsonText& json) { json.set_points(path.key, path.points); });
    if (is_a_surface) keep_on_the_ground(bench, before, bench.line_of(ref));
}

Vec2 between_neighbours(const Path& path, int index, Vec2 point) {
    if (path.least_step_m < 0) return point;
    const double way = path.points.back().x < path.points.front().x ? -1 : 1;
    const double step_m = path.points.size() == 2 ? 0.05 : path.least_step_m;
    if (index > 0) point.x = way * std::max(way * point.x, way * path.points[index - 1].x + step_m);
    if (index + 1 < std::ssize(path.points))
        point.x = way * std::min(way * point.x, way * path.points[index + 1].x - step_m);
    return point;
}

// A wall's corner cannot pass its other corner, so it takes that along.
void push_the_wall(Path& path, int index, double x) {
    const double way = path.points.back().x < path.points.front().x ? -1 : 1;
    const int other = index + (way * (x - path.points[index].x) > 0 ? 1 : -1);
    if (other < 0 || other >= std::ssize(path.points) || path.points[other].x != path.points[index].x) return;
    path.points[other] = between_neighbours(path, other, {x, path.points[other].y});
}

}  // namespace

std::vector<Path> paths_of(const Workbench& bench, Ref ref) {
    const Gist& gist = bench.survey()[ref];
    const JsonText json = bench.entry(ref);
    std::vector<Path> paths;
    for (const FieldInfo& field : fields_of(ref.part, gist.type)) {
        if (field.type != FieldInfo::Type::points || gist.layer != nullptr) continue;
        Path& path =
            paths.emplace_back(Path{.key = field.key, .points = json.points(field.key), .at_least = field.at_least});
        if (ref.part == Part::objects) path.foot = json.point("at");
        if (ref.part == Part::props) fit_to_prop(path, prop_in(json), bench.survey().look_of(json));
        if (ref.part != Part::terrain) continue;
        const PieceType& type = piece_type_of(gist.type);
        path.ends = type.ends;
        if (type.ends == Ends::open) path.least_step_m = type.is_solid ? 0 : 0.05;
    }
    return paths;
}

std::vector<Grip> grips_of(const Workbench& bench, Ref ref) {
    const Gist& gist = bench.survey()[ref];
    if (gist.body.empty()) return {};
    const JsonText json = bench.entry(ref);
    const double gap_m = bench.lens.metres(22);
    std::vector<Grip> grips;
    for (const Path& path : paths_of(bench, ref))
        add_grips(path, ref.part == Part::terrain ? bench.line_of(ref) : Polyline{}, gap_m, grips);
    const Bounds body = bench.body_of(ref);
    for (const FieldInfo& field : fields_of(ref.part, gist.type)) {
        if (const auto point = json.point(field.key); point && is_a_place(field) && field.key != foot_key(ref.part))
            grips.push_back({Type::field, *point, field.key});
        if (field.type == FieldInfo::Type::links) grips.push_back({Type::link, {body.centre().x, body.max.y + gap_m}});
    }
    if (ref.part == Part::props) {
        grips.push_back({Type::turn, {body.centre().x, body.max.y + gap_m}});
        grips.push_back({Type::scale, body.max + Vec2{gap_m, gap_m} / 3});
    }
    return grips;
}

Grip insert_point(Workbench& bench, Ref ref, Grip grip) {
    Path path = path_at(bench, ref, grip);
    path.points.insert(path.points.begin() + grip.index, rounded(path.to_world.inverse()(grip.at)));
    store(bench, ref, path);
    grip.type = Type::point;
    return grip;
}

void drag_grip(Workbench& bench, Ref ref, const Grip& grip, const JsonText& before, Vec2 to, bool snaps) {
    if (grip.type == Type::field) return bench.change(ref, [&](JsonText& json) { json.set_point(grip.key, to); });
    if (grip.type == Type::point) {
        Path path = path_at(bench, ref, grip);
        const Vec2 wanted = rounded(path.to_world.inverse()(to));
        if (path.least_step_m == 0) push_the_wall(path, grip.index, wanted.x);
        path.points[grip.index] = between_neighbours(path, grip.index, wanted);
        return store(bench, ref, path);
    }
    const Prop prop = prop_in(before);
    const Vec2 foot = bench.foot_to_world(ref)(prop.at);
    const auto set = [&](std::string_view key, double value, double step, double usual) {
        value = std::round(value / step) * step;
        bench.change(ref, [&](JsonText& json) {
            std::abs(value - usual) < step / 2 ? json.erase(key) : json.set(key, json_of(value));
        });
    };
    if (grip.type == Type::turn)
        return set("angle",
                   std::remainder(prop.angle_deg + degrees(angle_of(to - foot) - angle_of(grip.at - foot)), 360),
                   snaps ? 5 : 0.5, 0);
    set("scale", std::clamp(prop.scale * distance(to, foot) / std::max(0.01, distance(grip.at, foot)), 0.1, 8.0),
        snaps ? 0.05 : 0.01, 1);
}

bool delete_point(Workbench& bench, Ref ref, const Grip& grip) {
    Path path = path_at(bench, ref, grip);
    if (path.points.size() <= path.at_least) return false;
    path.points.erase(path.points.begin() + grip.index);
    store(bench, ref, path);
    return true;
}

}  // namespace fox
