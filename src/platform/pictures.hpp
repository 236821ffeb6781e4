#pragma once

#include "core/art.hpp"
#include "core/diagnostics.hpp"
#include "platform/bitmap.hpp"

namespace fox {

// The pixels of the sprites.
class Pictures {
public:
    // Decodes the sprites that it does not have yet.
    bool load(const Art& art, Diagnostics& diagnostics);

    // The picture, halved until it is under twice the size it will be drawn at, where plain filtering is sharp
    // and does not shimmer. `shrink` is its own pixels for each pixel drawn.
    cairo_surface_t* at_scale(const Sprite& sprite, double shrink);

private:
    ByName<std::vector<Bitmap>> halvings_;  // By file.
};

}  // namespace fox
