#pragma once

#include <vector>

#include "core/by_name.hpp"
#include "core/sprite.hpp"

namespace fox {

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
