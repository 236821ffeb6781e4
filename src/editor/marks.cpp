#include "editor/marks.hpp"

#include "view/palette.hpp"

namespace fox {
namespace {

Polyline closed(Polyline line) {
    if (!line.empty()) line.push_back(line.front());
    return line;
}

}  // namespace

void mark_line(const Painter& world, const Polyline& line, Colour colour, double width_px) {
    if (line.size() < 2) return;
    const double pixel_m = 1 / world.pixels_per_metre();
    world.line(line, palette::curtain.faded(0.7 * colour.opacity), (width_px + 2) * pixel_m);
    world.line(line, colour, width_px * pixel_m);
}

void mark_arrow(const Painter& world, Vec2 from, Vec2 to, Colour colour) {
    const Vec2 back = unit_or(from - to, up) * (11 / world.pixels_per_metre());
    mark_line(world, {from, to, to + back + turned_left(back) / 2, to, to + back + turned_right(back) / 2}, colour);
}

void mark_box(const Painter& world, const Bounds& box) {
    world.fill(corners_of(box), marks::selected.faded(0.12));
    mark_line(world, closed(corners_of(box)), marks::selected, 1);
}

void mark_grip(const Painter& world, const Grip& grip, bool is_lit) {
    const Painter at =
        world.within(Transform::moving(grip.at) * Transform::scaling((is_lit ? 1.35 : 1) / world.pixels_per_metre()));
    const bool is_square = grip.type == Grip::Type::point || grip.type == Grip::Type::field;
    const auto shape = [&](double radius) {
        return is_square ? corners_of(Bounds::around({}, {radius, radius})) : circle_points({}, radius, 16);
    };
    const double radius = is_square ? 4 : grip.type == Grip::Type::new_point ? 5 : 8;
    at.fill(shape(radius + 1.5), palette::curtain);
    at.fill(shape(radius), is_lit ? marks::selected : grip.type == Grip::Type::link ? marks::link : palette::cream);
    const auto sign = [&](const Polyline& line) { at.line(line, palette::curtain, 1.5); };
    if (grip.type == Grip::Type::new_point) sign({{-3, 0}, {3, 0}, {0, 0}, {0, 3}, {0, -3}});
    if (grip.type == Grip::Type::link) sign({{-4.5, 0}, {4.5, 0}, {1, 3.5}, {4.5, 0}, {1, -3.5}});
    if (grip.type == Grip::Type::scale) sign({{-4, 0}, {-4, -4}, {0, -4}, {-4, -4}, {4, 4}, {4, 0}, {4, 4}, {0, 4}});
    if (grip.type == Grip::Type::turn)
        sign({{3, -3}, {0, -4.5}, {-3, -3}, {-4.5, 0}, {-3, 3}, {0, 4.5}, {4, 2}, {4, 5}, {4, 2}, {1, 1}});
}

void mark_entry(const Painter& world, const Workbench& bench, Ref ref, Colour colour) {
    mark_line(world, bench.line_of(ref), colour, ref.part == Part::terrain ? 2 : 1.5);
    if (ref.part == Part::terrain || !bench.selection.contains(ref) || bench.selection.size() > 50) return;
    for (const Path& path : paths_of(bench, ref)) {
        Polyline line = path.foot ? Polyline{*path.foot} : Polyline{};
        for (const Vec2 point : path.points) line.push_back(path.to_world(point));
        mark_line(world, path.ends == Ends::joined ? closed(line) : line, marks::path);
    }
}

// On whole pixels, which are both sharp and quick to fill.
void mark_grid(const Painter& world, const Bounds& visible) {
    double step_m = 1;
    while (step_m * world.pixels_per_metre() < 24) step_m *= 5;
    const double pixel_m = 1 / world.pixels_per_metre();
    const auto rule = [&](const Bounds& line, double at) {
        const Bounds pixels = world.to_pixels()(line);
        const Vec2 corner{std::floor(pixels.min.x), std::floor(pixels.min.y)};
        const Vec2 size{std::ceil(line.size().x / pixel_m) + 1, std::ceil(line.size().y / pixel_m) + 1};
        Painter(world.list(), {})
            .fill(corners_of({corner, corner + size}), {0xffffff, std::lround(at / step_m) % 5 == 0 ? 0.3 : 0.12});
    };
    for (double x = std::ceil(visible.min.x / step_m) * step_m; x < visible.max.x; x += step_m)
        rule({{x, visible.min.y}, {x, visible.max.y}}, x);
    for (double y = std::ceil(visible.min.y / step_m) * step_m; y < visible.max.y; y += step_m)
        rule({{visible.min.x, y}, {visible.max.x, y}}, y);
}

void mark_the_unseen(const Painter& world, Workbench& bench) {
    const Survey& survey = bench.survey();
    const Bounds visible = bench.lens.view().visible();
    const auto label = [&](const std::string& words, Vec2 at, Colour panel) {
        world.text({.text = words,
                    .at = at,
                    .size = bench.lens.metres(12),
                    .pivot = {0, 1},
                    .colour = palette::cream,
                    .outline = panel});
    };
    for (const Ref ref : bench.preview().near()) {
        const Gist& gist = survey[ref];
        for (const std::string& id : gist.targets) {
            if (const auto target = survey.with_id(id); target && !survey[*target].body.empty())
                mark_arrow(world, gist.body.centre(), survey[*target].body.centre(), marks::link);
        }
        if (!gist.body.overlaps(visible) || gist.layer != nullptr) continue;
        const bool is_unknown =
            ref.part != Part::level && (ref.part == Part::props ? !bench.art().theme.props.contains(gist.type)
                                                                : info_of(ref.part, gist.type) == nullptr);
        if (!is_unknown && ref.part != Part::cameras) continue;
        mark_line(world, bench.line_of(ref), is_unknown ? Colour{0xff5a5a} : marks::path.faded(0.6), 1);
        if (!is_unknown && bench.lens.zoom() < 0.25) continue;
        label(gist.type + (is_unknown ? "?" : " camera"), {gist.body.min.x, gist.body.max.y},
              is_unknown ? palette::alarm : palette::night);
    }
}

void mark_edges(const Painter& world, const Terrain& terrain, const Bounds& visible) {
    const double dot_m = 2.5 / world.pixels_per_metre();
    for (const int chunk : terrain.chunk_index().find(visible)) {
        const std::span<const Edge> edges = terrain.chunk(chunk);
        if (edges.front().collider.solidity == Solidity::boundary) continue;
        Polyline line{edges.front().from};
        for (const Edge& edge : edges) line.push_back(edge.to);
        const Colour colour{edges.front().is_solid() ? 0xffffffU : 0x3cff8cU};
        mark_line(world, line, colour, 1.5);
        for (const Vec2 point : line) {
            if (dot_m < 0.15 && visible.contains(point))
                world.fill(corners_of(Bounds::around(point, {dot_m, dot_m})), colour);
        }
    }
}

}  // namespace fox
