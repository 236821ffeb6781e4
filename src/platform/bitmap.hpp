#pragma once

#include <SDL_surface.h>
#include <cairo.h>

#include <span>

#include "core/colour.hpp"
#include "core/vec2.hpp"
#include "platform/handles.hpp"

namespace fox {

// Premultiplied ARGB pixels, which filter without dark fringes.
using Bitmap = Handle<cairo_surface_t, cairo_surface_destroy>;
using Pen = Handle<cairo_t, cairo_destroy>;
using SdlSurface = Handle<SDL_Surface, SDL_FreeSurface>;

// Clear. Throws std::bad_alloc if there is no room.
Bitmap new_bitmap(int width, int height, cairo_format_t format = CAIRO_FORMAT_ARGB32);
Bitmap bitmap_from(SDL_Surface& surface);

Bitmap halved(cairo_surface_t* whole);

Vec2 size_of(cairo_surface_t* bitmap);
std::span<uint32_t> pixels_of(cairo_surface_t* bitmap);
void set_colour(cairo_t* pen, Colour colour);

}  // namespace fox
