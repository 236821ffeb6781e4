#include "platform/render/cairo_drawing.hpp"

#include <cstring>

namespace fox {
namespace {

using Pattern = Handle<cairo_pattern_t, cairo_pattern_destroy>;

Bounds target_bounds(cairo_t* cairo) {
    Bounds bounds;
    cairo_clip_extents(cairo, &bounds.min.x, &bounds.min.y, &bounds.max.x, &bounds.max.y);
    return bounds;
}

// A transform that cannot be inverted puts Cairo in a lasting error state. What it would draw is too thin to see
// anyway.
bool is_visible(const Transform& transform) {
    return std::abs(transform.determinant()) > 1e-3;
}

void set_source(cairo_t* cairo, SpriteCache& sprites, const Sprite& sprite, const Transform& transform,
                cairo_extend_t extend) {
    cairo_surface_t* bitmap = sprites.bitmap_for(sprite, transform);
    const Vec2 size = size_of(bitmap);
    const double scale = sprite.pixels_per_metre;
    Transform to_bitmap = Transform::scaling(size.x / sprite.size_px.x, size.y / sprite.size_px.y) *
                          Transform{{scale, 0}, {0, -scale}, sprite.anchor_px} * transform.inverse();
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
    cairo_set_source(cairo, pattern.get());
}

void add_path(cairo_t* cairo, const Polyline& points, LineEnds ends) {
    cairo_new_sub_path(cairo);
    for (const Vec2 point : points) cairo_line_to(cairo, point.x, point.y);
    if (ends == LineEnds::joined) cairo_close_path(cairo);
}

}  // namespace

void draw_with_cairo(cairo_t* cairo, SpriteCache& sprites, const SpriteDraw& draw) {
    if (!is_visible(draw.transform) || !draw.transform(draw.sprite->bounds()).overlaps(target_bounds(cairo))) return;
    set_source(cairo, sprites, *draw.sprite, draw.transform, CAIRO_EXTEND_NONE);
    cairo_paint_with_alpha(cairo, draw.opacity);
}

void draw_with_cairo(cairo_t* cairo, SpriteCache& sprites, const PatternDraw& draw) {
    if (!is_visible(draw.transform)) return;
    const bool repeats = draw.wrap_mode == PatternDraw::WrapMode::repeat;
    cairo_save(cairo);
    set_source(cairo, sprites, *draw.sprite, draw.transform, repeats ? CAIRO_EXTEND_REPEAT : CAIRO_EXTEND_PAD);
    for (const Polyline& outline : draw.region)
        add_path(cairo, clipped(outline, target_bounds(cairo).grown(2)), LineEnds::joined);
    cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_EVEN_ODD);
    if (draw.hard_edged) cairo_set_antialias(cairo, CAIRO_ANTIALIAS_NONE);
    if (draw.only_over_paint) cairo_set_operator(cairo, CAIRO_OPERATOR_ATOP);
    cairo_fill(cairo);
    cairo_restore(cairo);
}

void draw_with_cairo(cairo_t* cairo, const ShadeDraw& draw) {
    const auto columns = static_cast<size_t>(draw.columns);
    const size_t rows = draw.amounts.size() / columns;
    const Bitmap grid = new_bitmap(draw.columns, static_cast<int>(rows), CAIRO_FORMAT_A8);
    const auto stride = static_cast<size_t>(cairo_image_surface_get_stride(grid.get()));
    for (size_t row = 0; row < rows; ++row) {
        std::memcpy(cairo_image_surface_get_data(grid.get()) + row * stride, &draw.amounts[row * columns], columns);
    }
    cairo_surface_mark_dirty(grid.get());

    cairo_save(cairo);
    if (!draw.region.empty()) {
        add_path(cairo, draw.region, LineEnds::joined);
        cairo_clip(cairo);
    }
    cairo_scale(cairo, draw.cell_px, draw.cell_px);
    // The amounts are for the corners of cells, but Cairo samples a pixel at its middle.
    cairo_translate(cairo, -0.5, -0.5);
    const Pattern mask(cairo_pattern_create_for_surface(grid.get()));
    cairo_pattern_set_filter(mask.get(), CAIRO_FILTER_BILINEAR);
    cairo_set_operator(cairo, CAIRO_OPERATOR_ATOP);
    set_colour(cairo, draw.colour);
    cairo_mask(cairo, mask.get());
    cairo_restore(cairo);
}

void draw_with_cairo(cairo_t* cairo, const ShapeDraw& draw) {
    add_path(cairo, draw.points, draw.ends);
    if (draw.only_over_paint) cairo_set_operator(cairo, CAIRO_OPERATOR_ATOP);
    if (draw.fill.opacity > 0) {
        set_colour(cairo, draw.fill);
        cairo_fill_preserve(cairo);
    }
    if (draw.stroke.opacity > 0) {
        set_colour(cairo, draw.stroke);
        cairo_set_line_width(cairo, draw.width_px);
        cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
        cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
        cairo_stroke_preserve(cairo);
    }
    cairo_new_path(cairo);
    cairo_set_operator(cairo, CAIRO_OPERATOR_OVER);
}

}  // namespace fox
