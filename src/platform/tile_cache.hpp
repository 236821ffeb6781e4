#pragma once

#include <functional>
#include <unordered_map>

#include "core/draw_list.hpp"
#include "platform/bitmap.hpp"

namespace fox {

// The rows of a tile that can be seen, in the screen's pixels.
struct TileCopy {
    cairo_surface_t* bitmap = nullptr;  // None if there are none.
    int x = 0;
    int y = 0;           // Of the bitmap's top.
    int solid_from = 0;  // From this row down it is opaque, and is copied without blending.
    int bottom = 0;
};

// Painted tiles of scenery. Most of a frame is copies of these.
class TileCache {
public:
    using Paint = std::function<void(cairo_t*, const DrawList&)>;

    // What to copy for each of the list's tiles, in their order. It paints the new ones that show.
    // The bitmaps last until the next call.
    std::vector<TileCopy> prepare(const DrawList& list, int width, int height, const Paint& paint);

    // Spends a moment on those that did not show.
    void paint_ahead(const DrawList& list, const Paint& paint);

private:
    struct Tile {
        Bitmap bitmap;  // Of the rows that are not clear.
        int top_px = 0;
        int solid_from_px = 0;
        int bottom_px = 0;
        int64_t last_frame = 0;
    };

    Tile& add(const TileDraw& tile, const Paint& paint);

    std::unordered_map<uint64_t, Tile> tiles_;
    Bitmap scratch_ = new_bitmap(tile_px, tile_px);
    int64_t frame_ = 0;
};

}  // namespace fox
