#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "core/diagnostics.hpp"
#include "core/draw_list.hpp"

namespace fox {

class RenderCache;

// A view of opaque 0xXXRRGGBB pixels, stored row after row.
struct PixelView {
    std::span<const uint32_t> pixels;
    int width;
    int height;

    std::string png() const;
};

// Paints draw lists on the CPU, with no display.
class CpuCanvas {
public:
    CpuCanvas();
    ~CpuCanvas();

    bool load_font(const std::filesystem::path& file, Diagnostics& diagnostics);
    bool load_sprites(std::span<const Sprite* const> sprites, Diagnostics& diagnostics);
    // Returns false while a browser is still downloading sprites that have been loaded or drawn. The last frame must
    // then be drawn again.
    bool has_every_sprite();
    // The GPU renderer draws from this cache too.
    RenderCache& cache() { return *cache_; }

    // The returned pixels are valid until the next call.
    PixelView paint(const DrawList& list, int width, int height);
    void paint_into(unsigned char* pixels, int row_bytes, const DrawList& list, int width, int height);

    // Call this in the idle time after a frame is shown. It paints the list's tiles that were just out of sight.
    void paint_ahead(const DrawList& list);

private:
    std::unique_ptr<RenderCache> cache_;
    std::vector<uint32_t> frame_;
};

}  // namespace fox
