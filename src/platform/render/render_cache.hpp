#pragma once

#include "platform/render/mesh_renderer.hpp"
#include "platform/render/scenery_tile_cache.hpp"
#include "platform/render/sprite_cache.hpp"
#include "platform/render/text_renderer.hpp"

namespace fox {

// What CPU and GPU drawing share: the cached pixels of sprites, text, meshes and tiles, and the painting of them.
class RenderCache {
public:
    SpriteCache sprites;
    TextRenderer text_renderer;
    MeshRenderer meshes;
    SceneryTileCache tiles;

    // Call this at the start of each frame. It returns what to copy for each of the list's layers of scenery.
    std::vector<SceneryBlits> begin_frame(const DrawList& list, int width, int height);
    void paint_ahead(const DrawList& list);
    // Paints any command except a SceneryDraw.
    void paint(cairo_t* cairo, const DrawCommand& draw);

private:
    SceneryTileCache::Paint tile_painter();
};

}  // namespace fox
