#include "platform/brush.hpp"

#include <cstring>

namespace fox {
namespace {

using Pattern = Handle<cairo_pattern_t, cairo_pattern_destroy>;

Bounds target_bounds(cairo_t* pen) {
    Bounds bounds;
    cairo_clip_extents(pen, &bounds.min.x, &bounds.min.y, &bounds.max.x, &bounds.max.y);
    return bounds;
}

// Cairo fails for good on a map that cannot be undone, and what it would show is too thin to see.
bool is_visible(const Transform& place) {
    return std::abs(place.determinant()) > 1e-3;
}

void set_source(cairo_t* pen, Pictures& pictures, const Sprite& sprite, const Transform& place, cairo_extend_t extend) {
    cairo_surface_t* bitmap = pictures.for_drawing(sprite, place);
    const Vec2 size = size_of(bitmap);
    const double scale = sprite.pixels_per_metre;
    Transform to_bitmap = Transform::scaling(size.x / sprite.size_px.x, size.y / sprite.size_px.y) *
                          Transform{{scale, 0}, {0, -scale}, sprite.anchor_px} * place.inverse();
    if (extend == CAIRO_EXTEND_REPEAT) {
        // Cairo's fixed-point numbers overflow far from a pattern's origin.
        to_bitmap.origin = {std::fmod(to_bitmap.origin.x, size.x), std::fmod(to_bitmap.origin.y, size.y)};
    }
    const Pattern pattern(cairo_pattern_create_for_surface(bitmap));
    const auto& [x_axis, y_axis, origin] = to_bitmap;
    const cairo_matrix_t matrix{x_axis.x, x_axis.y, y_axis.x, y_axis.y, origin.x, origin.y};
    cairo_pattern_set_matrix(pattern.get(), &matrix);
    cairo_pattern_set_filter(pattern.get(), CAIRO_FILTER_BILINEAR);
    cairo_pattern_set_extend(pattern.get(), extend);
    cairo_set_source(pen, pattern.get());
}

void trace(cairo_t* pen, const Polyline& points, Ends ends) {
    cairo_new_sub_path(pen);
    for (const Vec2 point : points) cairo_line_to(pen, point.x, point.y);
    if (ends == Ends::joined) cairo_close_path(pen);
}

}  // namespace

void brush(cairo_t* pen, Pictures& pictures, const SpriteDraw& draw) {
    if (!is_visible(draw.place) || !draw.place(draw.sprite->bounds()).overlaps(target_bounds(pen))) return;
    set_source(pen, pictures, *draw.sprite, draw.place, CAIRO_EXTEND_NONE);
    cairo_paint_with_alpha(pen, draw.opacity);
}

void brush(cairo_t* pen, Pictures& pictures, const PatternDraw& draw) {
    if (!is_visible(draw.place)) return;
    const bool repeats = draw.beyond == PatternDraw::Beyond::repeat;
    cairo_save(pen);
    set_source(pen, pictures, *draw.sprite, draw.place, repeats ? CAIRO_EXTEND_REPEAT : CAIRO_EXTEND_PAD);
    for (const Polyline& outline : draw.region) trace(pen, clipped(outline, target_bounds(pen).grown(2)), Ends::joined);
    cairo_set_fill_rule(pen, CAIRO_FILL_RULE_EVEN_ODD);
    if (draw.hard_edged) cairo_set_antialias(pen, CAIRO_ANTIALIAS_NONE);
    if (draw.only_over_paint) cairo_set_operator(pen, CAIRO_OPERATOR_ATOP);
    cairo_fill(pen);
    cairo_restore(pen);
}

void brush(cairo_t* pen, const ShadeDraw& draw) {
    const auto columns = static_cast<size_t>(draw.columns);
    const size_t rows = draw.amounts.size() / columns;
    const Bitmap grid = new_bitmap(draw.columns, static_cast<int>(rows), CAIRO_FORMAT_A8);
    const auto stride = static_cast<size_t>(cairo_image_surface_get_stride(grid.get()));
    for (size_t row = 0; row < rows; ++row) {
        std::memcpy(cairo_image_surface_get_data(grid.get()) + row * stride, &draw.amounts[row * columns], columns);
    }
    cairo_surface_mark_dirty(grid.get());

    cairo_save(pen);
    if (!draw.region.empty()) {
        trace(pen, draw.region, Ends::joined);
        cairo_clip(pen);
    }
    cairo_scale(pen, draw.cell_px, draw.cell_px);
    cairo_translate(pen, -0.5, -0.5);  // An amount belongs to a cell's corner, and a pixel to its middle.
    const Pattern mask(cairo_pattern_create_for_surface(grid.get()));
    cairo_pattern_set_filter(mask.get(), CAIRO_FILTER_BILINEAR);
    cairo_set_operator(pen, CAIRO_OPERATOR_ATOP);
    set_colour(pen, draw.colour);
    cairo_mask(pen, mask.get());
    cairo_restore(pen);
}

void brush(cairo_t* pen, const ShapeDraw& draw) {
    trace(pen, draw.points, draw.ends);
    if (draw.only_over_paint) cairo_set_operator(pen, CAIRO_OPERATOR_ATOP);
    if (draw.fill.opacity > 0) {
        set_colour(pen, draw.fill);
        cairo_fill_preserve(pen);
    }
    if (draw.stroke.opacity > 0) {
        set_colour(pen, draw.stroke);
        cairo_set_line_width(pen, draw.width_px);
        cairo_set_line_cap(pen, CAIRO_LINE_CAP_ROUND);
        cairo_set_line_join(pen, CAIRO_LINE_JOIN_ROUND);
        cairo_stroke_preserve(pen);
    }
    cairo_new_path(pen);
    cairo_set_operator(pen, CAIRO_OPERATOR_OVER);
}

}  // namespace fox
