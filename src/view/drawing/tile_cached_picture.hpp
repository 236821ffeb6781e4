#pragma once

#include <optional>

#include "view/drawing/painter.hpp"
#include "view/drawing/viewport.hpp"

namespace fox {

// The scales at which a picture's tiles are painted while the camera zooms, in pixels per metre.
struct TileScales {
    double nearest;    // This is the resting scale that is nearest to the one shown.
    double spare = 0;  // This is the resting scale on the other side of the one shown, or 0 if the camera rests.
    bool spare_is_next = false;
};

TileScales tile_scales_for(ViewZoom zoom, double screen_height_px);

// An endless picture that is cut into square tiles, which `platform` caches. It is painted in metres, with y up.
struct TileCachedPicture {
    uint64_t identity;  // This must change whenever the picture does.
    double pixels_per_metre;
    Vec2 origin_px;  // The layer's (0, 0) is here on the screen. It must come from snapped_origin().
    std::function<void(const Painter&, const Bounds& area)> paint;
    std::function<uint64_t(const Bounds& area)> revision;  // A picture that changes in parts can set this.
    std::optional<TileScales> scales;                      // Without this, the tiles are painted at `pixels_per_metre`.
};

// Returns an identity that no other picture has had.
uint64_t fresh_identity();

// Adds the tiles that cover this part of the screen.
void add_tiles(DrawList& list, const TileCachedPicture& layer, const Bounds& screen_px);

// Adds a large sprite as tiles, so that it is scaled once and after that only copied.
void add_picture(DrawList& list, const Viewport& view, const Sprite& sprite, Vec2 at);

}  // namespace fox
