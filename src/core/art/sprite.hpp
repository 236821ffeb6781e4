#pragma once

#include <string>
#include <vector>

#include "core/art/colour.hpp"
#include "core/math/bounds.hpp"
#include "core/name_map.hpp"

namespace fox {

// Colours that are spread evenly from black to white. A pixel is blended towards the one that lies at its own
// brightness, by that colour's opacity. The list is either empty or has at least two colours.
using Tones = std::vector<Colour>;

// Changes that are made to a picture's pixels when it is loaded.
struct ImageAdjustments {
    Colour light{0xffffff};     // Each pixel is multiplied by this colour.
    Colour haze = transparent;  // This colour is then blended over the result.
    double blur_m = 0;
    Tones tones;  // These recolour the picture before the light and the haze do.

    bool is_identity() const { return light.rgb == 0xffffff && haze.opacity == 0 && blur_m == 0 && tones.empty(); }
};

// Describes a PNG file, its scale and its anchor. Only the `platform` layer holds the pixels.
struct Sprite {
    std::string file;
    Vec2 size_px;
    Vec2 anchor_px;
    double pixels_per_metre = 1;
    uint64_t cache_key = 0;  // Sprites with different pixels have different keys.
    ImageAdjustments filter;

    // Returns the picture's rectangle in metres from the anchor, with y up.
    Bounds bounds() const {
        return {Vec2{-anchor_px.x, anchor_px.y - size_px.y} / pixels_per_metre,
                Vec2{size_px.x - anchor_px.x, anchor_px.y} / pixels_per_metre};
    }
};

// A 2D skeleton: a tree of parts that each show a sprite, and the animation clips that move them.
struct Rig {
    // The properties of a part that a clip can animate.
    enum Channel { x, y, angle, scale_x, scale_y, opacity, channel_count };

    // One bone, placed relative to its parent.
    struct Part {
        std::string name;
        const Sprite* sprite = nullptr;  // This is null for a bone that draws nothing.
        int parent = -1;                 // An index into `parts`, or -1 for a root.
        Vec2 at;
        double angle_deg = 0;
        double opacity = 1;
        // How far the part swings per unit of the rig's forward (x) and upward (y) acceleration. See RigPose.
        Vec2 trail_deg;
    };
    // Animates one channel of one part.
    struct Track {
        size_t part = 0;
        Channel channel = x;
        std::vector<double> samples;  // The samples are evenly spaced in time.
    };
    // One animation, such as a walk.
    struct Clip {
        double seconds = 1;
        bool loop = false;
        std::vector<Track> tracks;
    };

    std::string file;
    std::vector<Part> parts;  // The parts are in drawing order, back to front.
    NameMap<Clip> clips;      // There is always a clip named "idle".
};

}  // namespace fox
