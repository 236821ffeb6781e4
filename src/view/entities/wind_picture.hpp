#pragma once

#include "view/drawing/painter.hpp"

namespace fox {

// A rectangle of wind.
struct WindPicture {
    Bounds area;
    Vec2 heading;  // This is a unit vector.
    double speed_mps = 0;
};

// Draws a haze, which shows how far the wind reaches, and gusts, which show the way it blows. Each gust is pale with a
// dark edge, so that it shows against a cloud as well as in a cave.
void draw_wind(const Painter& painter, const Bounds& visible, const WindPicture& wind, const Sprite& gust,
               double seconds);

// Draws a horn with its mouth where the line of the wind through the rectangle's middle enters it.
void draw_wind_horn(const Painter& painter, const WindPicture& wind, const Sprite& horn, double scale);

}  // namespace fox
