#pragma once

#include <unordered_map>

#include "core/art/sprite.hpp"
#include "core/diagnostics.hpp"
#include "core/math/transform.hpp"
#include "platform/render/bitmap.hpp"

namespace fox {

// Holds the decoded pixels of the sprites that are in use.
class SpriteCache {
public:
    // Decodes the sprites that are not cached yet, using every core, and drops all other sprites.
    bool load(std::span<const Sprite* const> sprites, Diagnostics& diagnostics);

    // Returns the sprite's picture, halved until it is under twice the size at which it will be drawn. At that size,
    // bilinear filtering is sharp and does not shimmer. `transform` maps the sprite's metres to pixels.
    cairo_surface_t* bitmap_for(const Sprite& sprite, const Transform& transform);

private:
    std::unordered_map<uint64_t, std::vector<Bitmap>> mipmaps_;  // The key is Sprite::identity.
};

}  // namespace fox
