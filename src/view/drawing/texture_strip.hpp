#pragma once

#include "view/drawing/painter.hpp"

// These lay a strip of texture along a line by shearing it, not rotating it. Blades of grass then stay upright, and the
// pieces of a curve meet exactly.
namespace fox {

// Returns the shear that maps the x axis to the line through two points, which must differ in x.
Transform sheared_along(Vec2 from, Vec2 to);

// These return the part of the strip between two offsets from its anchor row (horizontal) or column (vertical).
PatternDraw horizontal_strip(const Sprite& strip, Vec2 from, Vec2 to, double low_m, double high_m);
PatternDraw vertical_strip(const Sprite& strip, Vec2 from, Vec2 to, double left_m, double right_m);

inline PatternDraw horizontal_strip(const Sprite& strip, Vec2 from, Vec2 to) {
    return horizontal_strip(strip, from, to, strip.bounds().min.y, strip.bounds().max.y);
}

// Draws `cap`, a picture of a right-hand end, on the end `at` of a line that comes from `inner`.
void draw_strip_cap(const Painter& painter, const Sprite& cap, Vec2 inner, Vec2 at, double width_scale = 1);

}  // namespace fox
