#pragma once

#include <memory>
#include <span>

#include "core/diagnostics.hpp"
#include "core/draw_list.hpp"

namespace fox {

// Opaque 0xXXRRGGBB pixels, row after row.
struct PixelView {
    std::span<const uint32_t> pixels;
    int width;
    int height;
};

// Paints draw lists on the CPU, with no display. A window and a PNG therefore get the very same pixels.
class Canvas {
public:
    Canvas();
    ~Canvas();

    bool load_font(const std::string& file, Diagnostics& diagnostics);
    bool load_art(const Art& art, Diagnostics& diagnostics);

    // The pixels last until the next call.
    PixelView paint(const DrawList& list, int width, int height);
    // Of the last picture painted.
    std::string png() const;

private:
    class Inner;
    std::unique_ptr<Inner> inner_;
};

}  // namespace fox
