#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "core/bounds.hpp"
#include "core/colour.hpp"

namespace fox {

template <class T>
using ByName = std::map<std::string, T, std::less<>>;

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

// A cut-out figure: parts that hang on each other, and clips that move them.
struct Rig {
    enum Channel { x, y, angle, scale_x, scale_y, opacity, channel_count };

    struct Part {
        std::string name;
        const Sprite* sprite = nullptr;  // None on a bare bone.
        int parent = -1;
        Vec2 at;
        double angle_deg = 0;
        double opacity = 1;
        Vec2 trail_deg;  // How far it swings for each unit of the figure's lag, forward and upward.
    };
    struct Track {
        size_t part = 0;
        Channel channel = x;
        std::vector<double> samples;  // Evenly spaced in time.
    };
    struct Clip {
        double seconds = 1;
        bool loop = false;
        std::vector<Track> tracks;
    };

    std::string file;
    std::vector<Part> parts;  // Back to front.
    ByName<Clip> clips;       // Always has "idle".
};

}  // namespace fox
