#pragma once

#include <map>

#include "core/draw_list.hpp"
#include "platform/render/bitmap.hpp"

namespace fox {

// Draws triangle meshes with SDL's software renderer. Each result is cached while every frame draws the same mesh.
class MeshRenderer {
public:
    // Drops the cached meshes that the last frame did not draw.
    void begin_frame();
    void draw(cairo_t* cairo, const MeshDraw& mesh);

private:
    struct CachedMesh {
        // The cache key uses the texture's address, so the texture is held to stop another from reusing it.
        std::shared_ptr<const MeshDraw::Texture> texture;
        Bitmap bitmap;
        bool is_used = true;
    };

    std::map<uint64_t, CachedMesh> cache_;
};

}  // namespace fox
