#include "editor/canvas/gizmos.hpp"

#include "view/drawing/painter.hpp"

namespace fox {
namespace {

Polyline closed(Polyline line) {
    if (!line.empty()) line.push_back(line.front());
    return line;
}

void draw_links_from(const Painter& world, const EditSession& session, const LevelEntrySummary& info) {
    for (const auto& [key, ids] : info.links) {
        for (const std::string& id : ids) {
            const auto target = session.entry_index().target_named(id);
            if (!target || session.entry_index().bounds_of(*target).empty() || session.hidden().contains(target->entry))
                continue;
            const Vec2 from = info.bounds.centre();
            const Vec2 to = session.entry_index().bounds_of(*target).centre();
            draw_gizmo_arrow(world, from, to, link_colour(key));
            if (key != "targets" && distance(from, to) > session.camera.metres(60))
                draw_gizmo_label(world, key, mix(from, to, 0.4), {0.5, 1}, palette::night);
        }
    }
}

bool is_of_an_unknown_type(const EditSession& session, LevelEntryRef ref) {
    const LevelEntrySummary& info = session.entry_index()[ref];
    if (ref.section == LevelSection::props) return !session.art().theme.props.contains(info.type);
    if (info.prefab != nullptr) return info.prefab->bounds.empty();
    return ref.section != LevelSection::level && description_of(ref.section, info.type) == nullptr;
}

}  // namespace

void draw_gizmo_line(const Painter& world, const Polyline& line, Colour colour, double width_px) {
    if (line.size() < 2) return;
    const double pixel_m = 1 / world.pixels_per_metre();
    world.line(line, palette::near_black.faded(0.7 * colour.opacity), (width_px + 2) * pixel_m);
    world.line(line, colour, width_px * pixel_m);
}

void draw_gizmo_arrow(const Painter& world, Vec2 from, Vec2 to, Colour colour) {
    const Vec2 back = unit_or(from - to, up) * (11 / world.pixels_per_metre());
    draw_gizmo_line(world, {from, to, to + back + turned_left(back) / 2, to, to + back + turned_right(back) / 2},
                    colour);
}

Colour link_colour(std::string_view key) {
    return key == "targets" ? gizmo_colours::link : gizmo_colours::reference;
}

void draw_gizmo_label(const Painter& world, const std::string& words, Vec2 at, Vec2 pivot, Colour outline) {
    world.text({.text = words,
                .at = at,
                .size = 12 / world.pixels_per_metre(),
                .pivot = pivot,
                .colour = palette::cream,
                .outline = outline});
}

void draw_selection_box(const Painter& world, const Bounds& box) {
    world.fill(corners_of(box), gizmo_colours::selected.faded(0.12));
    draw_gizmo_line(world, closed(corners_of(box)), gizmo_colours::selected, 1);
}

void draw_handle(const Painter& world, const DragHandle& handle, bool is_hovered) {
    const Painter at = world.within(Transform::translation(handle.at) *
                                    Transform::scaling((is_hovered ? 1.35 : 1) / world.pixels_per_metre()));
    const bool is_square = handle.type == DragHandle::Type::point || handle.type == DragHandle::Type::field;
    const auto shape = [&](double radius) {
        return is_square ? corners_of(Bounds::around({}, {radius, radius})) : circle_points({}, radius, 16);
    };
    const double radius = is_square ? 4 : handle.type == DragHandle::Type::new_point ? 5 : 8;
    at.fill(shape(radius + 1.5), palette::near_black);
    at.fill(shape(radius), is_hovered                              ? gizmo_colours::selected
                           : handle.type == DragHandle::Type::link ? link_colour(handle.key)
                                                                   : palette::cream);
    const auto draw_icon = [&](const Polyline& line) { at.line(line, palette::near_black, 1.5); };
    if (handle.type == DragHandle::Type::new_point) draw_icon({{-3, 0}, {3, 0}, {0, 0}, {0, 3}, {0, -3}});
    if (handle.type == DragHandle::Type::link) draw_icon({{-4.5, 0}, {4.5, 0}, {1, 3.5}, {4.5, 0}, {1, -3.5}});
    if (handle.type == DragHandle::Type::size) {
        Polyline arrow{{-2.5, 2.5}, {-5, 0}, {-2.5, -2.5}, {-5, 0}, {5, 0}, {2.5, 2.5}, {5, 0}, {2.5, -2.5}};
        for (Vec2& point : arrow) point = rotated(point, handle.axis);
        draw_icon(arrow);
    }
    if (handle.type == DragHandle::Type::scale)
        draw_icon({{-4, 0}, {-4, -4}, {0, -4}, {-4, -4}, {4, 4}, {4, 0}, {4, 4}, {0, 4}});
    if (handle.type == DragHandle::Type::turn)
        draw_icon({{3, -3}, {0, -4.5}, {-3, -3}, {-4.5, 0}, {-3, 3}, {0, 4.5}, {4, 2}, {4, 5}, {4, 2}, {1, 1}});
}

void draw_entry_outline(const Painter& world, const EditSession& session, LevelEntryRef ref, Colour colour) {
    draw_gizmo_line(world, session.outline_of(ref), colour, ref.section == LevelSection::terrain ? 2 : 1.5);
    if (ref.section == LevelSection::terrain || !session.selection.contains(ref) || session.selection.size() > 50)
        return;
    for (const EditablePath& path : paths_of(session, ref)) {
        Polyline line = path.foot ? Polyline{*path.foot} : Polyline{};
        for (const Vec2 point : path.points) line.push_back(path.to_world(point));
        draw_gizmo_line(world, path.ends == LineEnds::joined ? closed(line) : line, gizmo_colours::path);
    }
}

// The lines lie on whole pixels, which makes them sharp and quick to fill.
void draw_editor_grid(const Painter& world, const Bounds& visible) {
    double step_m = 1;
    while (step_m * world.pixels_per_metre() < 24) step_m *= 5;
    const double pixel_m = 1 / world.pixels_per_metre();
    const auto draw_grid_line = [&](const Bounds& line, double at) {
        const Bounds pixels = world.to_pixels()(line);
        const Vec2 corner{std::floor(pixels.min.x), std::floor(pixels.min.y)};
        const Vec2 size{std::ceil(line.size().x / pixel_m) + 1, std::ceil(line.size().y / pixel_m) + 1};
        Painter(world.list(), {})
            .fill(corners_of({corner, corner + size}), {0xffffff, std::lround(at / step_m) % 5 == 0 ? 0.3 : 0.12});
    };
    for (double x = std::ceil(visible.min.x / step_m) * step_m; x < visible.max.x; x += step_m)
        draw_grid_line({{x, visible.min.y}, {x, visible.max.y}}, x);
    for (double y = std::ceil(visible.min.y / step_m) * step_m; y < visible.max.y; y += step_m)
        draw_grid_line({{visible.min.x, y}, {visible.max.x, y}}, y);
}

void draw_invisible_entries(const Painter& world, EditSession& session) {
    const LevelEntryIndex& entry_index = session.entry_index();
    const Bounds visible = session.camera.view().visible();
    for (const LevelEntryRef ref : session.preview().nearby_entries()) {
        const LevelEntrySummary& info = entry_index[ref];
        draw_links_from(world, session, info);
        if (!info.bounds.overlaps(visible) || info.layer != nullptr) continue;
        const bool is_unknown = is_of_an_unknown_type(session, ref);
        const bool is_hollow = ref.section == LevelSection::terrain && info.type == "hollow";
        if (is_hollow) draw_gizmo_line(world, session.outline_of(ref), gizmo_colours::roll.faded(0.7), 1);
        if (!is_unknown && ref.section != LevelSection::cameras && ref.section != LevelSection::prefabs) continue;
        draw_gizmo_line(world, session.outline_of(ref), is_unknown ? Colour{0xff5a5a} : gizmo_colours::path.faded(0.6),
                        1);
        if (!is_unknown && session.camera.zoom() < 0.25) continue;
        const char* ending = is_unknown ? "?" : ref.section == LevelSection::cameras ? " camera" : " prefab";
        draw_gizmo_label(world, short_type(ref.section, info.type) + ending, {info.bounds.min.x, info.bounds.max.y},
                         {0, 1}, is_unknown ? palette::alarm : palette::night);
    }
}

void draw_terrain_edges(const Painter& world, const Terrain& terrain, const Bounds& visible) {
    const double dot_m = 2.5 / world.pixels_per_metre();
    for (const int chunk : terrain.chunk_index().find(visible)) {
        const std::span<const TerrainEdge> edges = terrain.chunk(chunk);
        if (edges.front().collider.collision_mode == CollisionMode::boundary) continue;
        Polyline line{edges.front().from};
        for (const TerrainEdge& edge : edges) line.push_back(edge.to);
        const Colour colour{edges.front().is_solid() ? 0xffffffU : 0x3cff8cU};
        draw_gizmo_line(world, line, colour, 1.5);
        for (const Vec2 point : line) {
            if (dot_m < 0.15 && visible.contains(point))
                world.fill(corners_of(Bounds::around(point, {dot_m, dot_m})), colour);
        }
    }
}

}  // namespace fox
