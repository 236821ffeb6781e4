#pragma once

#include "core/draw_list.hpp"

namespace fox {

struct ParallaxView {
    uint64_t identity;  // Of the theme as it was loaded.
    Vec2 size_px;
    Vec2 camera_m;  // Its height is measured from where it starts.
    double seconds;
};

void draw_sky(DrawList& list, const Theme& theme, const ParallaxView& view);
void draw_background(DrawList& list, const Theme& theme, const ParallaxView& view);
// At a `sunk` of 1 it has gone down out of sight.
void draw_foreground(DrawList& list, const Theme& theme, const ParallaxView& view, double sunk);

}  // namespace fox
