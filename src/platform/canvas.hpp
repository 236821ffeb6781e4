#pragma once

#include <memory>
#include <span>

#include "core/diagnostics.hpp"
#include "core/draw_list.hpp"

namespace fox {

class Studio;

// Opaque 0xXXRRGGBB pixels, row after row.
struct PixelView {
    std::span<const uint32_t> pixels;
    int width;
    int height;

    std::string png() const;
};

// Paints draw lists on the CPU, with no display.
class Canvas {
public:
    Canvas();
    ~Canvas();

    bool load_font(const std::string& file, Diagnostics& diagnostics);
    bool load_sprites(std::span<const Sprite* const> sprites, Diagnostics& diagnostics);
    // For a GPU to draw from.
    Studio& studio() { return *studio_; }

    // The pixels last until the next call.
    PixelView paint(const DrawList& list, int width, int height);
    void paint_into(unsigned char* pixels, int row_bytes, const DrawList& list, int width, int height);

    // For the idle time after a frame is shown: gets on with the tiles that it had just out of sight.
    void paint_ahead(const DrawList& list);

private:
    std::unique_ptr<Studio> studio_;
    std::vector<uint32_t> frame_;
};

}  // namespace fox
