#include "core/art/tones.hpp"
#include "platform/render/bitmap.hpp"

namespace fox {
namespace {

Bitmap centred_in(cairo_surface_t* bitmap, Vec2 size) {
    Bitmap larger = new_bitmap(static_cast<int>(size.x), static_cast<int>(size.y));
    const CairoContext cairo(cairo_create(larger.get()));
    const Vec2 margin = (size - size_of(bitmap)) / 2;
    cairo_set_source_surface(cairo.get(), bitmap, margin.x, margin.y);
    cairo_paint(cairo.get());
    return larger;
}

// Blurs in one direction. Each pixel becomes half itself, plus a quarter of the pixel at `offset_px` on each side.
Bitmap blur_pass(cairo_surface_t* bitmap, Vec2 offset_px) {
    const Vec2 size = size_of(bitmap);
    Bitmap sum = new_bitmap(static_cast<int>(size.x), static_cast<int>(size.y));
    const CairoContext cairo(cairo_create(sum.get()));
    cairo_set_operator(cairo.get(), CAIRO_OPERATOR_ADD);
    for (const double side : {-1.0, 0.0, 1.0}) {
        cairo_set_source_surface(cairo.get(), bitmap, side * offset_px.x, side * offset_px.y);
        cairo_paint_with_alpha(cairo.get(), side == 0 ? 0.5 : 0.25);
    }
    return sum;
}

Bitmap blurred(Bitmap bitmap, double radius_px) {
    while (radius_px >= 1.5) {
        bitmap = halved(bitmap.get());
        radius_px /= 2;
    }
    return blur_pass(blur_pass(bitmap.get(), {radius_px, 0}).get(), {0, radius_px});
}

// Returns the blue, green, red and opacity of the tone at each brightness, all from 0 to 255.
std::array<std::array<uint32_t, 4>, 256> tone_table(const Tones& tones) {
    std::array<std::array<uint32_t, 4>, 256> table{};
    for (size_t brightness = 0; brightness < table.size(); ++brightness) {
        const Colour tone = tone_at(tones, static_cast<double>(brightness) / 255);
        table[brightness] = {tone.rgb & 0xffU, tone.rgb >> 8U & 0xffU, tone.rgb >> 16U,
                             static_cast<uint32_t>(std::lround(255 * tone.opacity))};
    }
    return table;
}

void apply_tones(cairo_surface_t* bitmap, const Tones& tones) {
    const auto table = tone_table(tones);
    for (uint32_t& pixel : pixels_of(bitmap)) {
        const uint32_t alpha = pixel >> 24U;
        if (alpha == 0) continue;
        const auto own = [&](uint32_t index) { return pixel >> 8 * index & 0xffU; };
        // The weights are the eye's, and add up to 255. Dividing by alpha undoes the premultiplication.
        const auto& tone = table[std::min((29 * own(0) + 150 * own(1) + 76 * own(2)) / alpha, 255U)];
        const auto channel = [&](uint32_t index) {
            return (own(index) * (255 - tone[3]) + tone[index] * alpha / 255 * tone[3]) / 255 << 8 * index;
        };
        pixel = alpha << 24U | channel(2) | channel(1) | channel(0);
    }
    cairo_surface_mark_dirty(bitmap);
}

void recolour(cairo_surface_t* bitmap, const ImageAdjustments& filter) {
    const auto fixed = [](double share) { return static_cast<uint32_t>(std::floor(256 * share)); };
    const Colour light = filter.light;
    const Colour haze = filter.haze;
    const double kept = 1 - haze.opacity;
    const std::array multipliers{fixed(light.blue() * kept), fixed(light.green() * kept), fixed(light.red() * kept)};
    const std::array added{fixed(haze.blue() * haze.opacity), fixed(haze.green() * haze.opacity),
                           fixed(haze.red() * haze.opacity)};
    for (uint32_t& pixel : pixels_of(bitmap)) {
        const uint32_t alpha = pixel >> 24U;
        const auto channel = [&](uint32_t index) {
            return ((pixel >> 8 * index & 0xffU) * multipliers[index] + alpha * added[index]) >> 8U << 8 * index;
        };
        pixel = alpha << 24U | channel(2) | channel(1) | channel(0);
    }
    cairo_surface_mark_dirty(bitmap);
}

}  // namespace

Bitmap apply_image_filter(Bitmap bitmap, const Sprite& sprite) {
    if (sprite.filter.is_identity()) return bitmap;
    if (sprite.filter.blur_m > 0)
        bitmap = blurred(centred_in(bitmap.get(), sprite.size_px), sprite.filter.blur_m * sprite.pixels_per_metre);
    if (!sprite.filter.tones.empty()) apply_tones(bitmap.get(), sprite.filter.tones);
    recolour(bitmap.get(), sprite.filter);
    return bitmap;
}

}  // namespace fox
