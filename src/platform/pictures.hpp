#pragma once

#include <unordered_map>

#include "core/diagnostics.hpp"
#include "core/sprite.hpp"
#include "core/transform.hpp"
#include "platform/bitmap.hpp"

namespace fox {

// The pixels of the sprites.
class Pictures {
public:
    // Decodes those that it does not have yet, on every core, and lets go of all others.
    bool load(std::span<const Sprite* const> sprites, Diagnostics& diagnostics);

    // The picture, halved until it is under twice the size it will be drawn at, where plain filtering is sharp
    // and does not shimmer. `place` is from its metres to pixels.
    cairo_surface_t* for_drawing(const Sprite& sprite, const Transform& place);

private:
    std::unordered_map<uint64_t, std::vector<Bitmap>> halvings_;  // By identity.
};

}  // namespace fox
