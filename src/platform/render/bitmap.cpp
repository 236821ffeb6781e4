#include "platform/render/bitmap.hpp"

#include <new>

namespace fox {

Bitmap new_bitmap(int width, int height, cairo_format_t format) {
    Bitmap bitmap(cairo_image_surface_create(format, width, height));
    if (cairo_surface_status(bitmap.get()) != CAIRO_STATUS_SUCCESS) throw std::bad_alloc();
    return bitmap;
}

Bitmap bitmap_from(SDL_Surface& surface) {
    const SdlSurface straight(SDL_ConvertSurfaceFormat(&surface, SDL_PIXELFORMAT_ARGB8888, 0));
    if (!straight) throw std::bad_alloc();
    Bitmap bitmap = new_bitmap(surface.w, surface.h);
    SDL_PremultiplyAlpha(surface.w, surface.h, SDL_PIXELFORMAT_ARGB8888, straight->pixels, straight->pitch,
                         SDL_PIXELFORMAT_ARGB8888, pixels_of(bitmap.get()).data(),
                         cairo_image_surface_get_stride(bitmap.get()));
    cairo_surface_mark_dirty(bitmap.get());
    return bitmap;
}

Bitmap halved(cairo_surface_t* source) {
    const Vec2 size = size_of(source);
    Bitmap half = new_bitmap(static_cast<int>(size.x + 1) / 2, static_cast<int>(size.y + 1) / 2);
    const CairoContext cairo(cairo_create(half.get()));
    cairo_scale(cairo.get(), size_of(half.get()).x / size.x, size_of(half.get()).y / size.y);
    cairo_set_source_surface(cairo.get(), source, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo.get()), CAIRO_FILTER_BILINEAR);
    cairo_pattern_set_extend(cairo_get_source(cairo.get()), CAIRO_EXTEND_PAD);
    cairo_set_operator(cairo.get(), CAIRO_OPERATOR_SOURCE);
    cairo_paint(cairo.get());
    return half;
}

Vec2 size_of(cairo_surface_t* bitmap) {
    return {static_cast<double>(cairo_image_surface_get_width(bitmap)),
            static_cast<double>(cairo_image_surface_get_height(bitmap))};
}

std::span<uint32_t> pixels_of(cairo_surface_t* bitmap) {
    cairo_surface_flush(bitmap);
    void* data = cairo_image_surface_get_data(bitmap);
    const Vec2 size = size_of(bitmap);
    return {static_cast<uint32_t*>(data), static_cast<size_t>(size.x * size.y)};
}

void set_colour(cairo_t* cairo, Colour colour) {
    cairo_set_source_rgba(cairo, colour.red(), colour.green(), colour.blue(), colour.opacity);
}

}  // namespace fox
