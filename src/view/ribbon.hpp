#pragma once

#include "view/painter.hpp"

// A strip of texture laid along a line by shearing, not turning: blades of grass stay upright, and the pieces
// of a curve meet exactly.
namespace fox {

// The shear that takes the x axis to the line through two points with different x.
Transform sheared_along(Vec2 from, Vec2 to);

// These lay the part of the strip between two offsets from its anchor row, or its anchor column.
PatternDraw level_ribbon(const Sprite& strip, Vec2 from, Vec2 to, double low_m, double high_m);
PatternDraw upright_ribbon(const Sprite& strip, Vec2 from, Vec2 to, double left_m, double right_m);

inline PatternDraw level_ribbon(const Sprite& strip, Vec2 from, Vec2 to) {
    return level_ribbon(strip, from, to, strip.bounds().min.y, strip.bounds().max.y);
}

// A sprite drawn for a right-hand end, put on the end `at` of a line that comes from `inner`.
void cap_ribbon(const Painter& painter, const Sprite& cap, Vec2 inner, Vec2 at, double width_scale = 1);

}  // namespace fox
