#pragma once

#include <map>
#include <unordered_map>
#include <utility>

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

    // In a browser, a picture may still be on its way when it is loaded or drawn, and it is then drawn as nothing. This
    // returns false until all of those have arrived.
    bool finish_downloads();
    // Returns whether a picture has been drawn as nothing since the last call.
    bool take_missing_picture() { return std::exchange(has_drawn_nothing_, false); }

private:
    void decode_and_add(std::vector<const Sprite*> sprites, Diagnostics& diagnostics);
    bool request(const Sprite& sprite);

    std::map<uint64_t, Sprite> awaited_;
    Bitmap nothing_ = new_bitmap(1, 1);
    bool has_drawn_nothing_ = false;
    std::unordered_map<uint64_t, std::vector<Bitmap>> mipmaps_;  // The key is Sprite::cache_key.
};

}  // namespace fox
