#pragma once

#include "core/draw_list.hpp"
#include "platform/pictures.hpp"

// One function for each kind of draw that Cairo does directly.
namespace fox {

void brush(cairo_t* pen, Pictures& pictures, const SpriteDraw& draw);
void brush(cairo_t* pen, Pictures& pictures, const PatternDraw& draw);
void brush(cairo_t* pen, const ShadeDraw& draw);
void brush(cairo_t* pen, const ShapeDraw& draw);

}  // namespace fox
