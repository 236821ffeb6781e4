#pragma once

#include <functional>
#include <unordered_map>

#include "core/draw_list.hpp"
#include "platform/render/bitmap.hpp"

namespace fox {

// The visible rows of one tile, to be copied to the screen. Positions are in screen pixels.
struct SceneryTileBlit {
    cairo_surface_t* bitmap = nullptr;  // Null if no row is visible.
    int x = 0;
    int y = 0;            // The screen row of the bitmap's top.
    int opaque_from = 0;  // From this row down the tile is opaque, and is copied without blending.
    int bottom = 0;
};

// Caches painted tiles of scenery. Most of a frame consists of copies of these tiles.
class SceneryTileCache {
public:
    using Paint = std::function<void(cairo_t*, const DrawList&)>;

    // Returns what to copy for each of the list's tiles, in order, and paints the new tiles that are visible. The
    // bitmaps are valid until the next call.
    std::vector<SceneryTileBlit> prepare(const DrawList& list, int width, int height, const Paint& paint);

    // Spends a few milliseconds painting the list's tiles that are not visible yet.
    void paint_ahead(const DrawList& list, const Paint& paint);

private:
    struct Tile {
        Bitmap bitmap;  // It holds only the rows from top_px to bottom_px. The others are transparent.
        int top_px = 0;
        int solid_from_px = 0;
        int bottom_px = 0;
        int64_t last_frame = 0;
    };

    Tile& add(const SceneryTileDraw& tile, const Paint& paint);

    std::unordered_map<uint64_t, Tile> tiles_;
    Bitmap scratch_ = new_bitmap(tile_px, tile_px);
    int64_t frame_ = 0;
};

}  // namespace fox
