#include "tiled/figures.hpp"

#include "formats/spelling.hpp"
#include "tiled/roles.hpp"

namespace fox::tiled {
namespace {

constexpr int ellipse_sides = 24;
// Shapes are drawn by eye. A corner this near the tile's edge, as a fraction, is meant to meet the next tile.
constexpr double edge_snap = 0.035;

Vec2 stretched(Vec2 point, Vec2 by) {
    return {point.x * by.x, point.y * by.y};
}

Figure placed(Figure figure, const Object& object) {
    const Vec2 axis = direction(radians(object.rotation_deg));
    for (Vec2& point : figure.points) point = object.at_px + rotated(point, axis);
    return figure;
}

// A rectangle whose two shorter sides are half circles.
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
    return without_repeats(points, Ends::joined);
}

// Some games give a slope as the heights of a tile's two upper corners.
std::optional<Figure> slope_of(const Tile& tile) {
    const auto left_px = number_in(property_among(tile.marks, left_height_names).value_or(""));
    const auto right_px = number_in(property_among(tile.marks, right_height_names).value_or(""));
    if (!left_px || !right_px) return std::nullopt;
    const Vec2 size = tile.size_px;
    const auto top = [&](double height_px) { return size.y - std::clamp(height_px, 0.0, size.y); };
    return Figure{{{0, top(*left_px)}, {size.x, top(*right_px)}, size, {0, size.y}}};
}

double snapped(double along_px, double side_px) {
    const double edge_px = along_px < side_px / 2 ? 0 : side_px;
    return std::abs(along_px - edge_px) <= edge_snap * side_px ? edge_px : along_px;
}

std::vector<Figure> fitted(const TileUse& look, std::vector<Figure> shapes, Vec2 top_left_px, Vec2 size_px) {
    const Vec2 own_px = look.tile->size_px;
    if (shapes.empty()) shapes.push_back({corners_of({{}, own_px})});
    for (Figure& shape : shapes) {
        for (Vec2& point : shape.points) {
            Vec2 fraction{point.x / own_px.x, point.y / own_px.y};
            if (look.swaps_axes) std::swap(fraction.x, fraction.y);
            if (look.flips_x) fraction.x = 1 - fraction.x;
            if (look.flips_y) fraction.y = 1 - fraction.y;
            point = top_left_px + stretched(fraction, size_px);
        }
    }
    return shapes;
}

}  // namespace

Figure outline_of(const Object& object) {
    using Form = Object::Form;
    if (object.look.tile) return shown_by(object, {}).front();
    if (object.form == Form::polygon) return placed({object.points_px}, object);
    if (object.form == Form::polyline) {
        const bool is_loop = object.points_px.size() > 3 && distance(object.points_px[0], object.points_px.back()) <= 1;
        return placed({object.points_px, is_loop ? Ends::joined : Ends::open}, object);
    }
    if (object.form == Form::point || object.size_px == Vec2{}) return {{object.at_px}, Ends::open};
    if (object.size_px.x == 0 || object.size_px.y == 0) return placed({{{}, object.size_px}, Ends::open}, object);
    if (object.form == Form::capsule) return placed({capsule_points(Bounds::between({}, object.size_px))}, object);
    if (object.form != Form::ellipse) return placed({corners_of(Bounds::between({}, object.size_px))}, object);
    Polyline ellipse = circle_points({0.5, 0.5}, 0.5, ellipse_sides);
    for (Vec2& point : ellipse) point = stretched(point, object.size_px);
    return placed({ellipse}, object);
}

std::vector<Figure> shapes_of(const Tile& tile) {
    std::vector<Figure> shapes;
    for (const Object& object : tile.shapes) {
        Figure shape = outline_of(object);
        for (Vec2& point : shape.points) point = {snapped(point.x, tile.size_px.x), snapped(point.y, tile.size_px.y)};
        if (shape.points.size() > 1) shapes.push_back(std::move(shape));
    }
    if (auto slope = shapes.empty() ? slope_of(tile) : std::nullopt) shapes.push_back(std::move(*slope));
    return shapes;
}

std::vector<Figure> shown_by(const Object& object, const std::vector<Figure>& shapes) {
    const Tile& tile = *object.look.tile;
    const Vec2 scale{object.size_px.x / tile.size_px.x, object.size_px.y / tile.size_px.y};
    const Vec2 top_left_px = stretched(tile.offset_px, scale) - stretched(tile.anchor, object.size_px);
    std::vector<Figure> figures = fitted(object.look, shapes, top_left_px, object.size_px);
    for (Figure& figure : figures) figure = placed(std::move(figure), object);
    return figures;
}

std::vector<Figure> shown_by(const Cell& cell, Vec2 grid_px, const std::vector<Figure>& shapes) {
    const Tile& tile = *cell.look.tile;
    Vec2 size_px = tile.size_px;
    if (cell.look.swaps_axes) std::swap(size_px.x, size_px.y);
    if (tile.fits_grid) size_px = grid_px;
    // A tile of another size than the grid's stands on its cell's bottom left corner.
    const Vec2 top_left_px{cell.column * grid_px.x, (cell.row + 1) * grid_px.y - size_px.y};
    return fitted(cell.look, shapes, top_left_px + tile.offset_px, size_px);
}

}  // namespace fox::tiled
