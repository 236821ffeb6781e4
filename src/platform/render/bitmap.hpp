#pragma once

#include <SDL_surface.h>
#include <cairo.h>

#include <span>

#include "core/art/colour.hpp"
#include "core/art/sprite.hpp"
#include "core/math/vec2.hpp"
#include "platform/sdl_handle.hpp"

namespace fox {

// An image in memory. Its pixels are premultiplied ARGB, which can be filtered without dark fringes.
using Bitmap = Handle<cairo_surface_t, cairo_surface_destroy>;
using CairoContext = Handle<cairo_t, cairo_destroy>;
using SdlSurface = Handle<SDL_Surface, SDL_FreeSurface>;

// Returns a transparent bitmap. Throws std::bad_alloc if there is not enough memory.
Bitmap new_bitmap(int width, int height, cairo_format_t format = CAIRO_FORMAT_ARGB32);
Bitmap bitmap_from(SDL_Surface& surface);

Bitmap halved(cairo_surface_t* source);

Vec2 size_of(cairo_surface_t* bitmap);
std::span<uint32_t> pixels_of(cairo_surface_t* bitmap);
void set_colour(cairo_t* cairo, Colour colour);

// Applies the sprite's ImageAdjustments to the pixels of its file. A blurred bitmap is returned smaller, as it has less
// detail.
Bitmap apply_image_filter(Bitmap bitmap, const Sprite& sprite);

}  // namespace fox
