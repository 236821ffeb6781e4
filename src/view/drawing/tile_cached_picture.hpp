#pragma once

#include "view/drawing/painter.hpp"
#include "view/drawing/viewport.hpp"

namespace fox {

// An endless picture that is cut into square tiles, which `platform` caches. It is painted in metres, with y up.
struct TileCachedPicture {
    uint64_t identity;  // This must change whenever the picture does.
    double pixels_per_metre;
    Vec2 origin_px;  // The layer's (0, 0) is here on the screen, in whole pixels.
    std::function<void(const Painter&, const Bounds& area)> paint;
    std::function<uint64_t(const Bounds& area)> revision;  // A picture that changes in parts can set this.
};

// Returns an identity that no other picture has had.
uint64_t fresh_identity();

// Adds the tiles that cover this part of the screen.
void add_tiles(DrawList& list, const TileCachedPicture& layer, const Bounds& screen_px);

// Adds a large sprite as tiles, so that it is scaled once and after that only copied.
void add_picture(DrawList& list, const Viewport& view, const Sprite& sprite, Vec2 at);

}  // namespace fox
