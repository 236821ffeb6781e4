#pragma once

#include "platform/lettering.hpp"
#include "platform/meshes.hpp"
#include "platform/pictures.hpp"
#include "platform/tile_cache.hpp"

namespace fox {

// What both ways of drawing share: the pixels of sprites, text and tiles, and Cairo to make them with.
class Studio {
public:
    Pictures pictures;
    Lettering lettering;
    Meshes meshes;
    TileCache tiles;

    // Call it once a frame, first.
    std::vector<TileCopy> begin_frame(const DrawList& list, int width, int height);
    void paint_ahead(const DrawList& list);
    // Anything but a tile.
    void paint(cairo_t* pen, const Draw& draw);

private:
    TileCache::Paint tile_painter();
};

}  // namespace fox
