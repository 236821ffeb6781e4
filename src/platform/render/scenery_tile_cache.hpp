#pragma once

#include <functional>
#include <unordered_map>
#include <vector>

#include "core/draw_list.hpp"
#include "platform/render/bitmap.hpp"

namespace fox {

// The visible part of one tile, to be copied to the screen. Positions are in screen pixels.
struct SceneryTileBlit {
    cairo_surface_t* bitmap;
    Vec2 corner;     // The bitmap's top left corner is here.
    double stretch;  // Each of the bitmap's pixels is this many screen pixels wide.
    PixelRect area;
    int opaque_from;  // From this row down the tile is opaque, and is copied without blending.
};

// What to copy for one SceneryDraw.
using SceneryBlits = std::vector<SceneryTileBlit>;

// Caches painted tiles of scenery. Most of a frame consists of copies of these tiles.
class SceneryTileCache {
public:
    using Paint = std::function<void(cairo_t*, const DrawList&)>;

    // Returns what to copy for each of the list's layers of scenery, in order, and paints the new tiles that are
    // visible. The bitmaps are valid until the next call.
    std::vector<SceneryBlits> prepare(const DrawList& list, int width, int height, const Paint& paint);

    // Spends a few milliseconds painting the list's tiles that are not visible yet.
    void paint_ahead(const DrawList& list, const Paint& paint);

private:
    struct Tile {
        Bitmap bitmap;  // It holds only the part that is `kept`. The rest is transparent.
        PixelRect kept;
        int solid_from_px = tile_px;  // Every row from this one to the tile's bottom is opaque.
        int64_t last_frame = 0;
    };

    Tile& add(const SceneryTile& tile, const Paint& paint);
    const std::vector<SceneryTile>& choose_tiles(const SceneryDraw& layer) const;
    SceneryBlits blits_of(const std::vector<SceneryTile>& tiles, std::vector<int>& covered_from, const Paint& paint);

    std::unordered_map<uint64_t, Tile> tiles_;
    Bitmap scratch_ = new_bitmap(tile_px, tile_px);
    int64_t frame_ = 0;
    PixelRect screen_;  // This is the screen of the last frame.
};

}  // namespace fox
