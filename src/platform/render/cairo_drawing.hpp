#pragma once

#include "core/draw_list.hpp"
#include "platform/render/sprite_cache.hpp"

// One overload for each type of draw command that Cairo paints directly.
namespace fox {

void draw_with_cairo(cairo_t* cairo, SpriteCache& sprites, const SpriteDraw& draw);
void draw_with_cairo(cairo_t* cairo, SpriteCache& sprites, const PatternDraw& draw);
void draw_with_cairo(cairo_t* cairo, const ShadeDraw& draw);
void draw_with_cairo(cairo_t* cairo, const ShapeDraw& draw);

}  // namespace fox
