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

// A PNG and how it sits in the world. Only `platform` ever holds its pixels.
struct Sprite {
    std::string file;
    Vec2 size_px;
    Vec2 anchor_px;
    double pixels_per_metre = 1;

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

struct Theme {
    struct Layer {
        const Sprite* sprite = nullptr;
        Vec2 parallax;
        double height_m = 0;
        double drift_mps = 0;
    };
    struct Ground {
        const Sprite* fill = nullptr;
        const Sprite* backdrop = nullptr;
        const Sprite* top = nullptr;
        const Sprite* top_end = nullptr;
        const Sprite* left = nullptr;
        const Sprite* right = nullptr;
        const Sprite* under = nullptr;
        Colour shade;
        double shade_depth_m = 4;
    };
    struct Platform {
        const Sprite* deck = nullptr;
        const Sprite* end = nullptr;
        const Sprite* post = nullptr;
        const Sprite* bracket = nullptr;
    };

    std::string music;  // Its file.
    const Sprite* sky = nullptr;
    std::vector<Layer> layers;
    std::vector<Layer> foreground;
    Ground ground;
    Platform platform;
    ByName<const Sprite*> props;
    std::vector<std::vector<const Sprite*>> clusters;
    std::vector<const Sprite*> tufts;
    const Sprite* mote = nullptr;
};

// Rigs and the theme point into `sprites`, so an Art moves but is never copied.
struct Art {
    Art() = default;
    Art(Art&&) = default;
    Art& operator=(Art&&) = default;

    std::string folder;
    ByName<Sprite> sprites;
    ByName<Rig> rigs;
    Theme theme;
};

}  // namespace fox
