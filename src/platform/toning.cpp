#include "platform/toning.hpp"

namespace fox {
namespace {

Bitmap centred_in(cairo_surface_t* bitmap, Vec2 size) {
    Bitmap larger = new_bitmap(static_cast<int>(size.x), static_cast<int>(size.y));
    const Pen pen(cairo_create(larger.get()));
    const Vec2 margin = (size - size_of(bitmap)) / 2;
    cairo_set_source_surface(pen.get(), bitmap, margin.x, margin.y);
    cairo_paint(pen.get());
    return larger;
}

// Each pixel becomes half itself, and a quarter of each neighbour this far away.
Bitmap smeared(cairo_surface_t* bitmap, Vec2 by) {
    const Vec2 size = size_of(bitmap);
    Bitmap sum = new_bitmap(static_cast<int>(size.x), static_cast<int>(size.y));
    const Pen pen(cairo_create(sum.get()));
    cairo_set_operator(pen.get(), CAIRO_OPERATOR_ADD);
    for (const double side : {-1.0, 0.0, 1.0}) {
        cairo_set_source_surface(pen.get(), bitmap, side * by.x, side * by.y);
        cairo_paint_with_alpha(pen.get(), side == 0 ? 0.5 : 0.25);
    }
    return sum;
}

Bitmap blurred(Bitmap bitmap, double radius_px) {
    while (radius_px >= 1.5) {
        bitmap = halved(bitmap.get());
        radius_px /= 2;
    }
    return smeared(smeared(bitmap.get(), {radius_px, 0}).get(), {0, radius_px});
}

void recolour(cairo_surface_t* bitmap, const Tone& tone) {
    const auto fixed = [](double share) { return static_cast<uint32_t>(std::floor(256 * share)); };
    const Colour light = tone.light;
    const Colour haze = tone.haze;
    const double kept = 1 - haze.opacity;
    const std::array own{fixed(light.blue() * kept), fixed(light.green() * kept), fixed(light.red() * kept)};
    const std::array added{fixed(haze.blue() * haze.opacity), fixed(haze.green() * haze.opacity),
                           fixed(haze.red() * haze.opacity)};
    for (uint32_t& pixel : pixels_of(bitmap)) {
        const uint32_t alpha = pixel >> 24U;
        const auto channel = [&](uint32_t index) {
            return ((pixel >> 8 * index & 0xffU) * own[index] + alpha * added[index]) >> 8U << 8 * index;
        };
        pixel = alpha << 24U | channel(2) | channel(1) | channel(0);
    }
    cairo_surface_mark_dirty(bitmap);
}

}  // namespace

Bitmap toned(Bitmap bitmap, const Sprite& sprite) {
    if (sprite.tone.is_plain()) return bitmap;
    if (sprite.tone.blur_m > 0)
        bitmap = blurred(centred_in(bitmap.get(), sprite.size_px), sprite.tone.blur_m * sprite.pixels_per_metre);
    recolour(bitmap.get(), sprite.tone);
    return bitmap;
}

}  // namespace fox
