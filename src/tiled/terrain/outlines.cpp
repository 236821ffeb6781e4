#include "tiled/terrain/outlines.hpp"

#include "formats/io/spelling.hpp"
#include "tiled/classify/roles.hpp"

namespace fox::tiled {
namespace {

constexpr int ellipse_sides = 24;
// Shapes are drawn by eye. A corner within this fraction of the tile's edge is meant to meet the next tile.
constexpr double edge_snap = 0.035;

Vec2 stretched(Vec2 point, Vec2 by) {
    return {point.x * by.x, point.y * by.y};
}

Outline placed(Outline outline, const TiledObject& object) {
    const Vec2 axis = direction(radians(object.rotation_deg));
    for (Vec2& point : outline.points) point = object.at_px + rotated(point, axis);
    return outline;
}

// Returns a rectangle whose two shorter sides are half circles.
Polyline capsule_points(const Bounds& box) {
    const double radius_px = std::min(box.size().x, box.size().y) / 2;
    const Vec2 inset = box.size() / 2 - Vec2{radius_px, radius_px};
    constexpr int steps = ellipse_sides / 4;
    Polyline points;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Vec2 side{quarter == 0 || quarter == 3 ? 1.0 : -1.0, quarter < 2 ? 1.0 : -1.0};
        const Vec2 centre = box.centre() + stretched(inset, side);
        for (int step = 0; step <= steps; ++step)
            points.push_back(centre + direction(radians(90.0 * (quarter * steps + step) / steps)) * radius_px);
    }
    return without_repeats(points, LineEnds::joined);
}

// Some games give a slope as the heights of a tile's two upper corners.
std::optional<Outline> slope_of(const Tile& tile) {
    const auto left_px = parse_number(find_property(tile.metadata, left_height_names).value_or(""));
    const auto right_px = parse_number(find_property(tile.metadata, right_height_names).value_or(""));
    if (!left_px || !right_px) return std::nullopt;
    const Vec2 size = tile.size_px;
    const auto top = [&](double height_px) { return size.y - std::clamp(height_px, 0.0, size.y); };
    return Outline{{{0, top(*left_px)}, {size.x, top(*right_px)}, size, {0, size.y}}};
}

double snapped(double along_px, double side_px) {
    const double edge_px = along_px < side_px / 2 ? 0 : side_px;
    return std::abs(along_px - edge_px) <= edge_snap * side_px ? edge_px : along_px;
}

std::vector<Outline> fit_to_rectangle(const TileRef& tile_ref, std::vector<Outline> shapes, Vec2 top_left_px,
                                      Vec2 size_px) {
    const Vec2 own_px = tile_ref.tile->size_px;
    if (shapes.empty()) shapes.push_back({corners_of({{}, own_px})});
    for (Outline& shape : shapes) {
        for (Vec2& point : shape.points) {
            Vec2 fraction{point.x / own_px.x, point.y / own_px.y};
            if (tile_ref.swaps_axes) std::swap(fraction.x, fraction.y);
            if (tile_ref.flips_x) fraction.x = 1 - fraction.x;
            if (tile_ref.flips_y) fraction.y = 1 - fraction.y;
            point = top_left_px + stretched(fraction, size_px);
        }
    }
    return shapes;
}

}  // namespace

Outline outline_of(const TiledObject& object) {
    using Form = TiledObject::Form;
    if (object.tile_ref.tile) return placed_tile_shapes(object, {}).front();
    if (object.form == Form::polygon) return placed({object.points_px}, object);
    if (object.form == Form::polyline) {
        const bool is_loop = object.points_px.size() > 3 && distance(object.points_px[0], object.points_px.back()) <= 1;
        return placed({object.points_px, is_loop ? LineEnds::joined : LineEnds::open}, object);
    }
    if (object.form == Form::point || object.size_px == Vec2{}) return {{object.at_px}, LineEnds::open};
    if (object.size_px.x == 0 || object.size_px.y == 0) return placed({{{}, object.size_px}, LineEnds::open}, object);
    if (object.form == Form::capsule) return placed({capsule_points(Bounds::between({}, object.size_px))}, object);
    if (object.form != Form::ellipse) return placed({corners_of(Bounds::between({}, object.size_px))}, object);
    Polyline ellipse = circle_points({0.5, 0.5}, 0.5, ellipse_sides);
    for (Vec2& point : ellipse) point = stretched(point, object.size_px);
    return placed({ellipse}, object);
}

std::vector<Outline> collision_shapes_of(const Tile& tile) {
    std::vector<Outline> shapes;
    for (const TiledObject& object : tile.shapes) {
        Outline shape = outline_of(object);
        for (Vec2& point : shape.points) point = {snapped(point.x, tile.size_px.x), snapped(point.y, tile.size_px.y)};
        if (shape.points.size() > 1) shapes.push_back(std::move(shape));
    }
    if (auto slope = shapes.empty() ? slope_of(tile) : std::nullopt) shapes.push_back(std::move(*slope));
    return shapes;
}

std::vector<Outline> placed_tile_shapes(const TiledObject& object, const std::vector<Outline>& shapes) {
    const Tile& tile = *object.tile_ref.tile;
    const Vec2 scale{object.size_px.x / tile.size_px.x, object.size_px.y / tile.size_px.y};
    const Vec2 top_left_px = stretched(tile.offset_px, scale) - stretched(tile.anchor, object.size_px);
    std::vector<Outline> outlines = fit_to_rectangle(object.tile_ref, shapes, top_left_px, object.size_px);
    for (Outline& outline : outlines) outline = placed(std::move(outline), object);
    return outlines;
}

std::vector<Outline> placed_tile_shapes(const TileCell& cell, Vec2 grid_px, const std::vector<Outline>& shapes) {
    const Tile& tile = *cell.tile_ref.tile;
    Vec2 size_px = tile.size_px;
    if (cell.tile_ref.swaps_axes) std::swap(size_px.x, size_px.y);
    if (tile.fits_grid) size_px = grid_px;
    // A tile whose size differs from the grid's is aligned to its cell's bottom left corner.
    const Vec2 top_left_px{cell.column * grid_px.x, (cell.row + 1) * grid_px.y - size_px.y};
    return fit_to_rectangle(cell.tile_ref, shapes, top_left_px + tile.offset_px, size_px);
}

}  // namespace fox::tiled
