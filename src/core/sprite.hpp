#pragma once

#include <string>

#include "core/bounds.hpp"
#include "core/colour.hpp"

namespace fox {

// What is done to a picture's pixels as it is read.
struct Tone {
    Colour light{0xffffff};     // Multiplies them,
    Colour haze = transparent;  // and this is then laid over them.
    double blur_m = 0;

    bool is_plain() const { return light.rgb == 0xffffff && haze.opacity == 0 && blur_m == 0; }
};

// A PNG and how it sits in the world. Only `platform` ever holds its pixels.
struct Sprite {
    std::string file;
    Vec2 size_px;
    Vec2 anchor_px;
    double pixels_per_metre = 1;
    uint64_t identity = 0;  // Differs whenever the pixels do.
    Tone tone;

    // In metres about the anchor, y up.
    Bounds bounds() const {
        return {Vec2{-anchor_px.x, anchor_px.y - size_px.y} / pixels_per_metre,
                Vec2{size_px.x - anchor_px.x, anchor_px.y} / pixels_per_metre};
    }
};

}  // namespace fox
