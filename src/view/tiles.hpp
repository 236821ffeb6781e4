#pragma once

#include "view/painter.hpp"
#include "view/viewport.hpp"

namespace fox {

// A picture without end, cut into tiles that `platform` keeps. It is in metres, y up.
struct TiledLayer {
    uint64_t identity;  // Differs whenever the picture does.
    double pixels_per_metre;
    Vec2 origin_px;  // Where its (0, 0) is on the screen, in whole pixels.
    std::function<void(const Painter&, const Bounds& area)> paint;
    std::function<uint64_t(const Bounds& area)> revision;  // For a picture that changes in parts.
};

// One that no other picture has had.
uint64_t fresh_identity();

// Adds the tiles that cover this part of the screen.
void add_tiles(DrawList& list, const TiledLayer& layer, const Bounds& screen_px);

// For a large sprite: it is scaled once, and after that only copied.
void add_picture(DrawList& list, const Viewport& view, const Sprite& sprite, Vec2 at);

}  // namespace fox
