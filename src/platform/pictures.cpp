#include "platform/pictures.hpp"

#include <SDL_image.h>
#include <fmt/core.h>

namespace fox {
namespace {

Bitmap halved(cairo_surface_t* whole) {
    const Vec2 size = size_of(whole);
    Bitmap half = new_bitmap(static_cast<int>(size.x + 1) / 2, static_cast<int>(size.y + 1) / 2);
    const Pen pen(cairo_create(half.get()));
    cairo_scale(pen.get(), size_of(half.get()).x / size.x, size_of(half.get()).y / size.y);
    cairo_set_source_surface(pen.get(), whole, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(pen.get()), CAIRO_FILTER_BILINEAR);
    cairo_pattern_set_extend(cairo_get_source(pen.get()), CAIRO_EXTEND_PAD);
    cairo_set_operator(pen.get(), CAIRO_OPERATOR_SOURCE);
    cairo_paint(pen.get());
    return half;
}

}  // namespace

bool Pictures::load(const Art& art, Diagnostics& diagnostics) {
    const size_t errors_before = diagnostics.errors();
    for (const auto& [name, sprite] : art.sprites) {
        if (halvings_.contains(sprite.file)) continue;
        if (const SdlSurface decoded{IMG_Load(sprite.file.c_str())}) {
            halvings_[sprite.file].push_back(bitmap_from(*decoded));
        } else {
            diagnostics.error(Place::start_of(sprite.file), fmt::format("this picture is damaged: {}", IMG_GetError()));
        }
    }
    return diagnostics.errors() == errors_before;
}

cairo_surface_t* Pictures::at_scale(const Sprite& sprite, double shrink) {
    std::vector<Bitmap>& sizes = halvings_.at(sprite.file);
    size_t level = 0;
    while (shrink >= 2 && size_of(sizes[level].get()) != Vec2{1, 1}) {
        shrink /= 2;
        if (++level == sizes.size()) sizes.push_back(halved(sizes.back().get()));
    }
    return sizes[level].get();
}

}  // namespace fox
