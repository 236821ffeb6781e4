#pragma once

#include <functional>
#include <unordered_map>

#include "core/draw_list.hpp"
#include "platform/bitmap.hpp"

namespace fox {

// Painted tiles of scenery. Most of a frame is copies of these.
class TileCache {
public:
    using Paint = std::function<void(cairo_t*, const DrawList&)>;

    void draw(cairo_t* pen, const TileDraw& tile, const Paint& paint);
    // Drops the tiles that have been off screen longest, once there are more spare than in use.
    void end_frame();

private:
    struct Tile {
        Bitmap bitmap;  // None if it is clear all over.
        int top_px = 0;
        int solid_from_px = 0;  // From this row down it is opaque, and is copied without blending.
        int bottom_px = 0;
        int64_t last_frame = 0;
    };

    static Tile painted(const DrawList& list, const Paint& paint);

    std::unordered_map<uint64_t, Tile> tiles_;
    int64_t frame_ = 0;
    size_t drawn_ = 0;
};

}  // namespace fox
